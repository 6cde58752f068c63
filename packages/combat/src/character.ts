import type { Localized } from "@tartaria/core";

/** What a race's cards can each do once a match, under rules that deal the rolls. */
export const ABILITIES = ["rally", "evade", "fury", "mend", "bolt", "deflect"] as const;

/** One of {@link ABILITIES}. */
export type Ability = (typeof ABILITIES)[number];

/** The ways in which a race can be drawn. */
export const PORTRAITS = ["human", "elf", "orc", "troll", "wizard", "dwarf", "stranger"] as const;

/** One of {@link PORTRAITS}. */
export type Portrait = (typeof PORTRAITS)[number];

/** The numbers that decide how a character fights. */
export const STATS = ["health", "speed", "dexterity", "strength", "level", "armor"] as const;

/** One of {@link STATS}. */
export type Stat = (typeof STATS)[number];

/** All that describes a character, in the order that rosters and forms use. */
export const FIELDS = ["race", "name", "nickname", "birthDate", ...STATS, "image"] as const;

/** One of {@link FIELDS}. */
export type Field = (typeof FIELDS)[number];

/** A fighter, apart from any match. */
export interface Character {
  /** A key of the rules' races, such as `elf`. */
  readonly race: string;
  /** 1 to 40 characters, in any script. */
  readonly name: string;
  /** 1 to 40 characters, in any script. */
  readonly nickname: string;
  /** As `YYYY-MM-DD`. */
  readonly birthDate: string;
  /** The card dies when this reaches 0. */
  readonly health: number;
  /** With armour, makes the defence. */
  readonly speed: number;
  /** With strength and level, makes the power. */
  readonly dexterity: number;
  /** With dexterity and level, makes the power. */
  readonly strength: number;
  /** With dexterity and strength, makes the power. */
  readonly level: number;
  /** With speed, makes the defence. */
  readonly armor: number;
  /** A path or URL of a portrait. The engine never opens it. */
  readonly image: string | null;
}

/** A character in a match. */
export interface Card extends Character {
  /** Its place in the match, from 0. Without a draft, player 0's cards come first. */
  readonly id: number;
  /** In whole years on the match's date. */
  readonly age: number;
  /** What its race is called, if the rules say. */
  readonly raceNames?: Localized;
  /** How its race is drawn, if the rules say. */
  readonly portrait?: Portrait;
  /** Its race's ability, if it has one. */
  readonly ability?: Ability;
  /** With an ability, whether that has been used. */
  readonly abilityUsed?: boolean;
  /** With an ability, the health that it entered the match with. */
  readonly fullHealth?: number;
}
