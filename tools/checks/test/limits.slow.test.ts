import { expect, test } from "vitest";
import { EXCESSES } from "../src/limits/cases.js";
import { feed } from "../src/limits/refuse.js";

// `npm run limits` times them all. The largest take too long to make for a test.
const QUICK = EXCESSES.filter(({ name }) => !/[36]00 MB/.test(name));

test.each(QUICK)("$name is refused, under a heap of 512 MB", (excess) => {
  expect(feed(excess)).toMatchObject({ status: 2, stderr: expect.stringMatching(excess.refusal) });
});
