import type { EnemyKind } from "./enemy-kind.js";
import type { Presentation } from "./presentation.js";
import type { Dialogue, Effect, Test } from "./script.js";
import type { Sprite } from "./sprite.js";

/** What equipment and skills can add to. */
export const STATS = [
  "speed",
  "power",
  "quickDraw",
  "pierce",
  "spread",
  "steady",
  "light",
  "safety",
  "ward",
  "haggle",
  "angling",
] as const;

/**
 * `speed` in px/s; an arrow's `power`; ticks of `quickDraw`; enemies to `pierce`; pairs of arrows to
 * `spread`; percent of speed kept `steady` while drawing; `light` in px; ticks of `safety` after a
 * hit; a `ward` that stops a hit now and then; percent to `haggle` off; ticks of `angling` to strike in.
 */
export type Stats = Readonly<Record<(typeof STATS)[number], number>>;

/** Someone to meet. Their name is the text `person.ID`. */
export interface Person {
  /** Their dialogue. */
  readonly talk?: string;
  /** Their picture: one row of frames, for standing still. */
  readonly sprite?: Sprite;
}

/** Something to carry. Its texts are `item.ID` and `item.ID.about`. */
export interface Item {
  /** Where it is worn, one item to a slot. Without a slot its stats always count. */
  readonly slot?: string;
  /** What it adds. */
  readonly stats?: Partial<Stats>;
  /** A word that an enemy's weakness can name. */
  readonly tag?: string;
  /** What it costs. Without a price it cannot be sold, which keeps the story's items safe. */
  readonly price?: number;
  /** What using it up does. */
  readonly use?: readonly Effect[];
  /** Its icon. */
  readonly sprite?: Sprite;
}

/** Something to learn for a skill point. Its texts are `skill.ID` and `skill.ID.about`. */
export interface Skill {
  /** The skill that comes before it. */
  readonly needs?: string;
  /** What it adds. */
  readonly stats: Partial<Stats>;
  /** Its icon. */
  readonly sprite?: Sprite;
}

/** A step of a quest. Its text is `quest.QUEST.ID`. */
export interface Stage {
  /** Names it within its quest. */
  readonly id: string;
  /** When it is behind the player. So is every stage before it, whatever its own test says. */
  readonly until: readonly Test[];
  /** The things to go to, as `MAP/NAME`. */
  readonly at?: readonly string[];
}

/** A task in the journal. Its text is `quest.ID`. */
export interface Quest {
  /** In order. */
  readonly stages: readonly Stage[];
  /** What finishing it does. */
  readonly effects?: readonly Effect[];
}

/** A place to trade. */
export interface Shop {
  /** The person whose standing moves its prices. */
  readonly keeper: string;
  /** The items on sale. */
  readonly stock: readonly string[];
}

/** What a magic chest may hold, or a line may bring up. */
export interface Prize {
  /** Its chance among the others. A prize without one is in one chest only, or is caught first. */
  readonly weight?: number;
  /** When it can be caught. */
  readonly if?: readonly Test[];
  /** What it gives. */
  readonly effects: readonly Effect[];
}

/** The parts of a world that may be spread over several files, each by id. */
export interface Sections {
  /** The file of each map. Its text is `map.ID`. */
  readonly maps: Readonly<Record<string, string>>;
  /** Who there is. */
  readonly people: Readonly<Record<string, Person>>;
  /** What is said. */
  readonly dialogues: Readonly<Record<string, Dialogue>>;
  /** What there is to do. */
  readonly quests: Readonly<Record<string, Quest>>;
  /** What there is to carry. */
  readonly items: Readonly<Record<string, Item>>;
  /** What there is to learn. */
  readonly skills: Readonly<Record<string, Skill>>;
  /** What there is to fight. */
  readonly enemies: Readonly<Record<string, EnemyKind>>;
  /** Where to trade. */
  readonly shops: Readonly<Record<string, Shop>>;
  /** What chests and bushes hold, by the name in their `loot` property. */
  readonly loot: Readonly<Record<string, readonly Effect[]>>;
  /** What can be caught near a fish, by the name in its `pond` property. */
  readonly ponds: Readonly<Record<string, readonly Prize[]>>;
}

/** What only `world.json` says. The world's title is the text `title`, and its hero's name `hero`. */
export interface Outline {
  /** The version of this layout. */
  readonly format: 1;
  /** Names the world in saves. */
  readonly id: string;
  /** More files of {@link Sections}. */
  readonly include: readonly string[];
  /** The file of each language's catalogue. */
  readonly text: Readonly<Record<string, string>>;
  /** The spot where a game begins, as `MAP/NAME`. */
  readonly start: string;
  /** The quest that is the story. It is open from the start. */
  readonly story: string;
  /** The hero's speed in px/s, lives, first items, and a sprite with rows for walking down, up and left. */
  readonly hero: {
    readonly speed: number;
    readonly lives: number;
    readonly items: readonly string[];
    readonly sprite?: Sprite;
  };
  /** The experience at which each level after the first is reached, with a skill point. */
  readonly levels: readonly number[];
  /** What magic chests hold. Each prize is in at least one. */
  readonly magic: readonly Prize[];
  /** What there is to find. A text is `secret.ID`. */
  readonly secrets: readonly string[];
  /** Whether a tile with no `terrain` is a wall if it has collision shapes, or the property `collides`. */
  readonly collisions?: boolean;
  /** How it is shown in a browser: its title, its ending, its music and its lessons. */
  readonly presentation?: Presentation;
}

/** All of a world but its maps and texts. */
export interface Content extends Outline, Sections {}
