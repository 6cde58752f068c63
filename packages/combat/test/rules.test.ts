import { generateCharacters, parseRules, play, presets } from "@tartaria/combat";
import { expect, test } from "vitest";
import { rulesSchema } from "../src/rules-parser.js";
import { DATE, failure } from "./setups.js";

test("a file overrides any part of a preset, and keeps the rest", () => {
  const { classic } = presets;
  expect(parseRules({ attacksPerRound: 3, races: { elf: { factor: 2 } } })).toEqual({
    ...classic,
    attacksPerRound: 3,
    races: { ...classic.races, elf: { ...classic.races.elf, factor: 2 } },
  });
});

test("races are added and removed without touching the package", () => {
  const rules = { races: { human: null, elf: null, orc: null, giant: { factor: 1.5 } } };
  expect(new Set(generateCharacters(1, rules).map(({ race }) => race))).toEqual(new Set(["giant"]));
  expect(play({ seed: 1, date: DATE, rules }).game.over).toBe(true);
});

test("a narrowed range narrows the generator", () => {
  expect(parseRules({ ranges: { level: [1, 3] } }).generator.level).toEqual([3, 3]);
});

test("a level reward raises the survivor's level", () => {
  const { events } = play({ seed: 1, date: DATE, rules: { reward: "level" } });
  const reward = events.find((event) => event.type === "reward")!;
  const value = generateCharacters(1)[reward.card]!.level + 1;
  expect(reward).toMatchObject({ stat: "level", amount: 1, value });
});

test.each([
  [{ minimumDamage: 0 }, /minimumDamage: found 0; .*might never end/],
  [{ attacksPerRound: 0 }, /attacksPerRound: .*might never end/],
  [{ atacksPerRound: 3 }, /atacksPerRound: there is no such field/],
  [{ reward: "gold" }, /reward: found "gold"; expected "health", "level" or "random"/],
  [{ races: { elf: { factor: -1 } } }, /races\.elf\.factor: found -1/],
  [{ races: { human: null, elf: null, orc: null } }, /races: found 0/],
  [{ ranges: { speed: [9, 2] } }, /ranges\.speed: .*lower number first/],
  [{ generator: { armor: [1, 50] } }, /generator\.armor: .*within ranges\.armor/],
  [[], /expected an object/],
])("%j is refused", (rules, message) => {
  const error = failure(() => parseRules(rules));
  expect(error).toMatchObject({ code: "invalid-rules", message: expect.stringMatching(message) });
});

test.each(["epic", "constructor"])("%s is no preset", (name) => {
  expect(failure(() => parseRules(name)).message).toMatch(/The presets are: classic/);
});

test("the shipped schema is the parser's", async () => {
  const schema = `${JSON.stringify(rulesSchema(), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot("../rules.schema.json");
});
