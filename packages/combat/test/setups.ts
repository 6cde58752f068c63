import { parseSetup } from "@tartaria/combat";
import fc from "fast-check";

export const DATE = "2026-12-25";

const upTo = (max: number) => fc.integer({ min: 1, max });

const character = fc.record({
  race: fc.constantFrom("human", "elf", "orc"),
  name: fc.constantFrom("Ana", "Íñigo", "龍"),
  nickname: fc.constant("the Test"),
  birthDate: fc.constant("1990-03-25"),
  health: upTo(100),
  speed: upTo(10),
  dexterity: upTo(5),
  strength: upTo(10),
  level: upTo(10),
  armor: upTo(10),
});

/** Classic matches, with generated characters or any that the full ranges allow. */
export const classicSetups = fc
  .record({
    seed: fc.oneof(fc.string(), fc.integer()),
    date: fc.constant(DATE),
    characters: fc.option(fc.array(character, { minLength: 6, maxLength: 6 }), {
      nil: undefined,
      freq: 2,
    }),
  })
  .map(parseSetup);

/** Matches under rules files of every kind. */
export const variedSetups = fc
  .record({
    seed: fc.integer(),
    date: fc.constant(DATE),
    rules: fc.record({
      cardsPerPlayer: upTo(10),
      attacksPerRound: upTo(12),
      minimumDamage: upTo(5),
      reward: fc.constantFrom("health", "level", "random"),
      pick: fc.constantFrom("random", "choice"),
    }),
  })
  .map(parseSetup);

/** What some work throws. */
export function failure(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error as import("@tartaria/core").TartariaError;
  }
  throw new Error("It did not throw");
}

/** Matches under any mix of the rules that give players decisions, with luck and traits too. */
export const decisiveSetups = fc
  .tuple(
    fc.integer(),
    fc.boolean(),
    fc.record({
      cardsPerPlayer: upTo(3),
      attacksPerRound: upTo(7),
      minimumDamage: fc.constant(8),
      pick: fc.constantFrom("random", "choice", "secret"),
      draft: fc.constantFrom(null, { spare: 0 }, { spare: 3 }),
      dodge: fc.record({ chance: fc.constantFrom(0, 30) }),
      critical: fc.record({ chance: fc.constantFrom(0, 30) }),
      races: fc.constant({ orc: { trait: "drain" }, elf: { trait: "counter" } }),
    }),
  )
  .map(([seed, dealt, rules]) =>
    parseSetup({ seed, date: DATE, rules: { ...rules, extends: dealt ? "conquest" : "extended" } }),
  );
