// What the packed form can play. When `Rules`, `Race` or `Ruleset` gains a field, add its line here:
//
//   field: only(0),    the value that plays as before; any other goes to the plain engine
//   field: anyValue,   the packed form honours every value, or the field cannot change a fight
import { anyValue, isSupported, only, type Support } from "@tartaria/core/engine";
import type { Rules } from "../rules.js";
import type { Ruleset } from "../traits.js";

const ANY_STATS = {
  health: anyValue,
  speed: anyValue,
  dexterity: anyValue,
  strength: anyValue,
  level: anyValue,
  armor: anyValue,
};

const RULES: Support<Rules, undefined> = {
  extends: only(null),
  races: {
    "*": {
      factor: anyValue,
      born: anyValue,
      trait: anyValue,
      ability: only(undefined, null),
      names: () => true,
      portrait: anyValue,
    },
  },
  ranges: { ...ANY_STATS, age: anyValue },
  generator: ANY_STATS,
  cardsPerPlayer: anyValue,
  attacksPerRound: anyValue,
  reward: only("health", "level", "random"),
  rewardAmounts: { health: anyValue, level: anyValue },
  minimumDamage: anyValue,
  pick: only("random"),
  draft: only(undefined, null),
  blows: only(undefined, "rolled"),
  critical: { chance: anyValue, percent: anyValue },
  dodge: { chance: anyValue },
};

/** The rules, and the functions that they and the extensions come to. */
export const SUPPORTED: Support<Ruleset, undefined> = {
  rules: RULES,
  traits: () => true,
};

/** Whether `PackedMatches` can play by these rules. */
export function canPack(ruleset: Ruleset): boolean {
  return isSupported(ruleset, SUPPORTED, undefined);
}

/** Whether every blow is the damage formula and nothing more, so that `PlainRounds` can fight it. */
export function hasPlainBlows({ rules, traits }: Ruleset): boolean {
  return traits.size === 0 && rules.critical.chance === 0 && rules.dodge.chance === 0;
}
