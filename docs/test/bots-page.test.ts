import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

test.each(["bot.py", "bot.ts", "plugin.mjs"])(
  "the manual shows %s just as the tests run it",
  (name) => {
    expect(read("bots.md")).toContain(read(`examples/${name}`));
  },
);
