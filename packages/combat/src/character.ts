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
  /** Its place in the match, from 0; player 0's cards come first. */
  readonly id: number;
  /** In whole years on the match's date. */
  readonly age: number;
}
