import { readFileSync } from "node:fs";
import { damage } from "@tartaria/combat";
import { expect, test } from "vitest";

test("every reference blow deals its damage", () => {
  const blows = readFileSync(new URL("fixtures/combat-damage.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(blows.length).toBeGreaterThan(100);
  expect(blows.map((blow) => damage(blow, blow, blow.roll))).toEqual(blows.map((b) => b.damage));
});
