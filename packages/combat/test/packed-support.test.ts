import { expect, test } from "vitest";
import { unlistedFields, withNewField } from "../../core/test/fields.js";
import { canPack, SUPPORTED } from "../src/packed/support.js";
import { presets } from "../src/rules.js";
import { rulesSchema } from "../src/rules-parser.js";
import { makeRuleset, type Ruleset } from "../src/traits.js";

const classic = makeRuleset(presets.classic);

test("the packed form has been told about every field of the rules", () => {
  const advice = "give each of these a line in src/packed/support.ts";
  expect(unlistedFields(rulesSchema(), SUPPORTED.rules), advice).toEqual([]);
  expect(
    Object.keys(classic).filter((key) => !(key in SUPPORTED)),
    advice,
  ).toEqual([]);
});

test("rules with no choices are packed, and a choice of cards is not", () => {
  const packed = [presets.classic, presets.extended, presets.tactical].map((rules) =>
    canPack(makeRuleset(rules)),
  );
  expect(packed).toEqual([true, true, false]);
});

test("an unknown field, at any depth, sends a match to the plain engine", () => {
  const cases = withNewField(classic);
  expect(cases.map(([path]) => path)).toEqual(expect.arrayContaining(["", ".rules.races.elf"]));
  for (const [path, grown] of cases) expect(canPack(grown as Ruleset), path).toBe(false);
});

test("so does an unknown choice for a known field", () => {
  const rules = { ...presets.classic, reward: "armor" };
  expect(canPack({ ...classic, rules } as Ruleset)).toBe(false);
});
