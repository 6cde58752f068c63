import { expect, test } from "vitest";
import { unlistedFields, withNewField } from "../../core/test/fields.js";
import { canPackHands, isLineGame, SUPPORTED } from "../src/packed/support.js";
import { rulesSchema } from "../src/rules/parser.js";
import { presets } from "../src/rules/presets.js";
import { makeRuleset, type Ruleset } from "../src/rules/ruleset.js";

const rules = presets.partnership;
const partnership = makeRuleset(rules);
const verdicts = (ruleset: unknown) =>
  [isLineGame, canPackHands].map((can) => can(ruleset as Ruleset, 4));

test("the packed form has been told about every field of the rules", () => {
  const advice = "give each of these a line in src/packed/support.ts";
  expect(unlistedFields(rulesSchema(), SUPPORTED.rules), advice).toEqual([]);
  expect(
    Object.keys(partnership).filter((key) => !(key in SUPPORTED)),
    advice,
  ).toEqual([]);
});

test.each([
  ["partnership", true],
  ["partnership-all", true],
  ["cuban", true],
  ["block", true],
  ["tri", false],
  ["shuffle", false],
] as const)("whether %s is packed: %s", (name, packed) => {
  expect(verdicts(makeRuleset(presets[name]))).toEqual([packed, packed]);
});

test.each(["draw", "all-fives"] as const)("%s is packed in simulations alone", (name) => {
  expect(verdicts(makeRuleset(presets[name]))).toEqual([false, true]);
});

test("an unknown field, at any depth, sends a game to the plain engine", () => {
  const cases = withNewField(partnership);
  expect(cases.map(([path]) => path)).toEqual(expect.arrayContaining(["", ".rules.seats.later"]));
  for (const [path, grown] of cases) expect(verdicts(grown), path).toEqual([false, false]);
});

test("so does a field that has grown from a number into an object", () => {
  const score = { ...rules.score, target: { points: 100, exact: true } };
  expect(verdicts({ ...partnership, rules: { ...rules, score } })).toEqual([false, false]);
});

test("so does an extension that takes a built-in name", () => {
  const counts = { [rules.score.counts]: () => 1 };
  expect(verdicts(makeRuleset(rules, { counts }))).toEqual([false, false]);
});

test("an opening of one's own matters only where the packed form deals", () => {
  const lead = { [rules.seats.first.lead]: () => 0 };
  expect(verdicts(makeRuleset(rules, { lead }))).toEqual([true, false]);
});
