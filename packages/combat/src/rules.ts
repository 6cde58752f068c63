import type { Overrides } from "@tartaria/core";
import { deepFreeze } from "@tartaria/core/engine";
import type { Stat } from "./character.js";

/** The least and the most, both included. */
export type Range = readonly [least: number, most: number];

/** What sets a race apart. */
export interface Race {
  /** Multiplies its damage: 0.001 to 10, with at most three decimals. */
  readonly factor: number;
  /** The years in which generated characters are born. */
  readonly born: Range;
  /** `regeneration`, `piercing`, `counter`, one of your own extensions, or null. */
  readonly trait: string | null;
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
  /** Whether each round's cards are drawn by lot, or chosen by the players, the starter first. */
  readonly pick: "random" | "choice";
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
export type PresetName = "classic" | "extended" | "tactical";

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
});
