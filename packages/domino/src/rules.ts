import type { Overrides } from "@tartaria/core";
import type { PresetName } from "./presets.js";

// A field that is a plain `string` names a choice: a built-in one, or one of the user's Extensions.

/** The tiles in play. */
export interface SetRules {
  /** The highest value of a head, up to 18. */
  readonly highest: number;
  /** Heads to a tile, 2 to 4. */
  readonly heads: number;
  /** Whether the set has the tiles whose heads are all equal. */
  readonly doubles: boolean;
  /** Which of the remaining tiles it keeps: `all`. */
  readonly filter: string;
  /** Tiles dealt to each player, or that by the number of players, as in `{"2": 7, "3": 5}`. */
  readonly hand: number | Readonly<Record<string, number>>;
}

/** Who opens a hand, and with what. */
export interface Opening {
  /** `lot`, `rotate`, `winner` (the last leader, after a tie), or the holder of the `highest` tile. */
  readonly lead: string;
  /** `any` tile, their `highest`, or any `double` if they have one. */
  readonly tile: string;
}

/** Who plays, and in what order. */
export interface SeatRules {
  /** The fewest and the most players, from 2 to 8. */
  readonly players: readonly [least: number, most: number];
  /** How many teams there are, sitting alternately; null if each plays alone. */
  readonly teams: number | null;
  /** `forward` through the list of players, or `backward`. */
  readonly direction: string;
  /** The opening of the first hand. */
  readonly first: Opening;
  /** The opening of each later hand. */
  readonly later: Opening;
}

/** Which head fits which face. */
export interface FitRules {
  /** Any of these will do: `equal`, `successor` (the face is one above), `sum`, `wild-doubles`. */
  readonly matchers: readonly string[];
  /** What head and face must add up to, for the `sum` matcher. */
  readonly sum: number;
}

/** How the table grows. */
export interface TableRules {
  /** The doubles that open two arms once their sides are covered: `none`, the `first`, or `all`. */
  readonly spinners: string;
  /** The most faces open at once, past which the oldest closes. Null allows 200. */
  readonly faces: number | null;
}

/** When a redeal or an exchange happens. */
export interface Trigger {
  /** Every `count` `turns`; after `count` `passes` in a row; or while `stuck`, up to `count` times a turn. */
  readonly when: string;
  /** The number that `when` speaks of. */
  readonly count: number;
}

/** All players give up tiles, which are shuffled into the boneyard, and then get as many. */
export interface RedealRules extends Trigger {
  /** How many each gives up, or all that they have. */
  readonly tiles: number;
  /** Whether they choose them. If not, they are taken at random. */
  readonly chosen: boolean;
}

/** The player in turn discards tiles and draws others. */
export interface ExchangeRules extends Trigger {
  /** The fewest to discard. */
  readonly required: number;
  /** The most to discard. */
  readonly permitted: number;
  /** How many more are drawn than were discarded; below 0 for fewer. */
  readonly extra: number;
}

/** What ends a hand. All but going out are scored as a block. */
export interface EndRules {
  /** A player lays their last tile. */
  readonly out: boolean;
  /** Nobody can play, and no draw, redeal or exchange can change that. */
  readonly block: boolean;
  /** This many passes in a row. Null allows 100. */
  readonly passes: number | null;
  /** A turn ends with the boneyard empty. */
  readonly emptyBoneyard: boolean;
  /** Endings of your own. */
  readonly also: readonly string[];
}

/** How points are made. */
export interface ScoreRules {
  /** What a tile left in hand is worth: its `pips`, `one`, or its pips with `doubles-twice`. */
  readonly tile: string;
  /** What a hand is worth: the `sum` of its tiles, or the `highest` or `lowest`. */
  readonly hand: string;
  /** What a team is worth: the `sum` of its hands, or the `highest` or `lowest`. */
  readonly team: string;
  /** What winners score: the `opponents`' worth, that of `all`, or the `difference` from their own. */
  readonly counts: string;
  /** Who wins a block: the `lowest-team`, the team of the `lowest-hand`, or `nobody`. */
  readonly block: string;
  /** Points for a play: `none`, or the sum of the ends when it is a multiple, for `fives` or `threes`. */
  readonly play: string;
  /** A hand's points are rounded to the nearest multiple of this. */
  readonly roundTo: number;
  /** The score that wins a match, even in mid-hand. */
  readonly target: number;
}

/** All that can vary between one game of dominoes and another. */
export interface Rules {
  /** Null, because these rules are whole and owe nothing to a preset. */
  readonly extends: null;
  /** The tiles. */
  readonly set: SetRules;
  /** The players. */
  readonly seats: SeatRules;
  /** What may be played where. */
  readonly fit: FitRules;
  /** The open faces. */
  readonly table: TableRules;
  /** What a player who cannot play draws: `never`, `one`, or `until-able`. */
  readonly draw: string;
  /** Null for never. */
  readonly redeal: RedealRules | null;
  /** Null for never. */
  readonly exchange: ExchangeRules | null;
  /** The end of a hand. */
  readonly end: EndRules;
  /** The points. */
  readonly score: ScoreRules;
}

/** Any part of {@link Rules}, to override a preset with. */
export interface RulesOverride extends Overrides<Omit<Rules, "extends">> {
  /** The preset; by default `partnership`. */
  readonly extends?: string | null;
}

/** Rules as a user gives them: a preset's name, or an override. */
export type RulesInput = PresetName | (string & {}) | RulesOverride;

/** How many tiles each of this many players is dealt. A count not listed takes the nearest below. */
export function handSize({ set: { hand } }: Rules, players: number): number {
  if (typeof hand === "number") return hand;
  const sizes = Object.entries(hand);
  return (sizes.findLast(([count]) => Number(count) <= players) ?? sizes[0])?.[1] ?? 0;
}
