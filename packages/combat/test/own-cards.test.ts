import {
  generateCharacters,
  narrate,
  odds,
  parseField,
  play,
  simulate,
  start,
  type Trait,
} from "@tartaria/combat";
import { expect, test } from "vitest";
import { DATE } from "./setups.js";

const vampire = { factor: 1, trait: "bite", names: { en: "vampire", es: "vampiro" } };
const rules = { cardsPerPlayer: 5, races: { nosferatu: vampire } };
const biting = (share: number) => {
  const bite: Trait = ({ role, damage }) =>
    role === "attacker" ? { drain: damage * share } : undefined;
  return { trait: { bite } };
};

test.each(["classic", "conquest"])("a vampire drains life, five a side, under %s", (preset) => {
  const setup = { seed: 1, date: DATE, rules: { ...rules, extends: preset } };
  const characters = generateCharacters(1, setup.rules).map((character) => ({
    ...character,
    race: "vampiro",
  }));
  const { game, events } = play({ ...setup, characters }, { extensions: biting(0.5) });
  expect(game.view(0).players[1].cards).toHaveLength(5);
  const place = events.findIndex(({ type }) => type === "heal");
  const { attacker, damage } = events[place - 1] as { attacker: number; damage: number };
  expect(events[place]).toMatchObject({ card: attacker, trait: "bite" });
  expect(Math.abs((events[place] as { amount: number }).amount - damage / 2)).toBeLessThan(2);
  expect(narrate(events, "en")).toContain(", vampire, born");
  expect(narrate(events, "es")).toContain(", vampiro, nació");
});

test("a race is read by its name in either language", () => {
  for (const name of ["Vampires", "vampiro"]) {
    expect(parseField("race", name, { date: DATE, rules })).toBe("nosferatu");
  }
});

test("a drain is always less than its blow, so that matches end", () => {
  const alone = { races: { human: null, elf: null, orc: null, vampire }, cardsPerPlayer: 1 };
  const { events } = play({ seed: 1, date: DATE, rules: alone }, { extensions: biting(9) });
  const place = events.findIndex(({ type }) => type === "heal");
  const { damage } = events[place - 1] as { damage: number };
  expect(events[place]).toMatchObject({ amount: damage - 1 });
});

test("the exact odds allow for a drain", () => {
  const few = { cardsPerPlayer: 1, attacksPerRound: 3, races: { orc: { trait: "drain" } } };
  const characters = generateCharacters(1, few).map((character, place) => ({
    ...character,
    race: place === 0 ? "orc" : "elf",
    health: 25,
  }));
  const setup = { date: DATE, rules: few, characters };
  const [leading, following] = odds(start({ ...setup, seed: 1 }).view(0));
  // The first round of a match is drawn just when the match has more than one.
  const { lengths } = simulate({ ...setup, seed: 1 }, 10_000);
  expect(1 - lengths[1]! / 10_000).toBeCloseTo((leading!.draw + following!.draw) / 2, 1.7);
  const plain = odds(start({ ...setup, seed: 1, rules: { ...few, races: {} } }).view(0));
  expect(plain[0]!.loss).toBeGreaterThan(leading!.loss + 0.005);
});
