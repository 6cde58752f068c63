import type { Localized, Overrides } from "@tartaria/core";
import { deepFreeze } from "@tartaria/core/engine";
import type { Ability, Portrait, Stat } from "./character.js";

/** The least and the most, both included. */
export type Range = readonly [least: number, most: number];

/** What sets a race apart. */
export interface Race {
  /** Multiplies its damage: 0.001 to 10, with at most three decimals. */
  readonly factor: number;
  /** The years in which generated characters are born. */
  readonly born: Range;
  /** `regeneration`, `piercing`, `counter`, `drain`, one of your own extensions, or null. */
  readonly trait: string | null;
  /** What each of its cards can do once a match. It needs `blows: "dealt"`. */
  readonly ability?: Ability | null;
  /** What it is called in each language; by default its key. */
  readonly names?: Localized;
  /** How it is drawn. By default a built-in race is drawn as itself, and any other as a stranger. */
  readonly portrait?: Portrait;
}

/** All that can vary between one kind of match and another. */
export interface Rules {
  /** Null, because these rules are whole and owe nothing to a preset. */
  readonly extends: null;
  /** The races, by the key that characters use. */
  readonly races: Readonly<Record<string, Race>>;
  /** What a character may have when it enters a match. */
  readonly ranges: Readonly<Record<Stat | "age", Range>>;
  /** What generated characters have. */
  readonly generator: Readonly<Record<Stat, Range>>;
  /** How many characters each player holds. */
  readonly cardsPerPlayer: number;
  /** How often each card strikes before the round is drawn. */
  readonly attacksPerRound: number;
  /** What a round's survivor gains; `random` is either, by lot. */
  readonly reward: "health" | "level" | "random";
  /** How much of each reward it gains. */
  readonly rewardAmounts: Readonly<Record<"health" | "level", number>>;
  /** The least that a blow deals. At least 1, so that every match ends. */
  readonly minimumDamage: number;
  /** Whether each round's cards are drawn by lot, or chosen by the players, the starter first: openly, or in secret. */
  readonly pick: "random" | "choice" | "secret";
  /** With a draft the players take turns to choose their cards, and `spare` more are left over. */
  readonly draft?: { readonly spare: number } | null;
  /** Whether each blow is rolled as it falls, which is the default, or a round's rolls are dealt to be spent at will. */
  readonly blows?: "rolled" | "dealt";
  /** The chance in 100 that a blow is a critical hit, and the percentage of its damage that one deals. */
  readonly critical: { readonly chance: number; readonly percent: number };
  /** The chance in 100 that a blow is dodged. At most 90, so that every match ends. */
  readonly dodge: { readonly chance: number };
}

/** Any part of {@link Rules}, to override a preset with. */
export interface RulesOverride extends Overrides<Omit<Rules, "extends" | "races">> {
  /** The preset; by default `classic`. */
  readonly extends?: string | null;
  /** Races to add or change. Null drops one. */
  readonly races?: Readonly<Record<string, Overrides<Race> | null>>;
}

/** Rules as a user gives them: a preset's name, or an override. */
export type RulesInput = PresetName | (string & {}) | RulesOverride;

/** The name of a preset. */
export type PresetName = "classic" | "extended" | "tactical" | "conquest";

const classic: Rules = {
  extends: null,
  races: {
    human: { factor: 1, born: [1965, 1999], trait: null },
    elf: { factor: 1.05, born: [1850, 1980], trait: null },
    orc: { factor: 1.1, born: [1975, 1999], trait: null },
  },
  ranges: {
    health: [1, 100],
    speed: [1, 10],
    dexterity: [1, 5],
    strength: [1, 10],
    level: [1, 10],
    armor: [1, 10],
    age: [0, 300],
  },
  // Narrower than the ranges on purpose: with those, most blows deal 1 and most rounds are drawn.
  generator: {
    health: [100, 100],
    speed: [1, 10],
    dexterity: [3, 5],
    strength: [6, 10],
    level: [6, 10],
    armor: [1, 6],
  },
  cardsPerPlayer: 3,
  attacksPerRound: 7,
  reward: "health",
  rewardAmounts: { health: 10, level: 1 },
  minimumDamage: 1,
  pick: "random",
  critical: { chance: 0, percent: 150 },
  dodge: { chance: 0 },
};

/** The named rules. The default is `classic`. */
export const presets: Readonly<Record<PresetName, Rules>> = deepFreeze({
  classic,
  extended: {
    ...classic,
    // Each factor makes up for the race's trait.
    races: {
      ...classic.races,
      troll: { factor: 0.93, born: [1900, 1990], trait: "regeneration" },
      wizard: { factor: 0.89, born: [1880, 1960], trait: "piercing" },
      dwarf: { factor: 0.94, born: [1870, 1985], trait: "counter" },
    },
    reward: "random",
    critical: { chance: 10, percent: 150 },
    dodge: { chance: 8 },
  },
  tactical: { ...classic, pick: "choice" },
  conquest: {
    ...classic,
    // Parries stop much of the damage, so the factors are high. Each makes up for the race's ability.
    races: {
      human: { factor: 1.85, born: [1965, 1999], trait: null, ability: "rally" },
      elf: { factor: 2.15, born: [1850, 1980], trait: null, ability: "evade" },
      orc: { factor: 1.85, born: [1975, 1999], trait: null, ability: "fury" },
      troll: { factor: 1.85, born: [1900, 1990], trait: null, ability: "mend" },
      wizard: { factor: 1.3, born: [1880, 1960], trait: null, ability: "bolt" },
      dwarf: { factor: 2.4, born: [1870, 1985], trait: null, ability: "deflect" },
    },
    pick: "secret",
    draft: { spare: 2 },
    blows: "dealt",
  },
});

/** How many characters a match needs: both players' cards, and any that a draft leaves over. */
export function characterCount({ cardsPerPlayer, draft }: Rules): number {
  return 2 * cardsPerPlayer + (draft?.spare ?? 0);
}

/** Whether the players decide anything. If not, the match is only watched. */
export function hasChoices({ pick, draft, blows }: Rules): boolean {
  return pick !== "random" || Boolean(draft) || blows === "dealt";
}
