import { Random } from "@tartaria/core";
import { expect, test } from "vitest";
import { hostToEnd } from "../src/any-rules/host.js";
import { drawTable } from "../src/any-rules/tables.js";

test("a table under any rules is refused at its opening, or played to its end", {
  timeout: 240_000,
}, async () => {
  const random = new Random(1, "rules");
  const outcomes = new Set<string>();
  for (let number = 0; number < 200; number++) {
    const asked = drawTable(random);
    const hosting = await hostToEnd(asked);
    outcomes.add("refusal" in hosting ? hosting.refusal : asked.game);
    if ("events" in hosting) expect(hosting.events, JSON.stringify(asked)).toBeLessThan(250_000);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["too-large", "domino", "combat"]));
});
