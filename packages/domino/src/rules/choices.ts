import type { Random } from "@tartaria/core";
import type { HandEnded, Passed, TilePlayed } from "../match/events.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import type { Rules } from "./rules.js";

/** A hand in progress with every secret, as a rule sees it. A rule must not change it. */
export interface Situation {
  /** The rules in force. */
  readonly rules: Rules;
  /** The player in turn. */
  readonly seat: number;
  /** Each seat's tiles. */
  readonly hands: readonly (readonly Tile[])[];
  /** The tiles left over. The last is drawn next. */
  readonly boneyard: readonly Tile[];
  /** The tiles laid, in order. */
  readonly table: readonly TilePlayed[];
  /** The open faces, oldest first. */
  readonly faces: readonly Face[];
  /** The turns finished in this hand. */
  readonly turns: number;
  /** The passes in a row. */
  readonly passes: number;
  /** The hand's number, from 1. */
  readonly hand: number;
  /** The seats in their order of play, the leader first. */
  readonly order: readonly number[];
  /** Each team's running score. A seat's team is the seat modulo their number. */
  readonly scores: readonly number[];
  /** The score that ends the match, or null if a number of hands is played. */
  readonly target: number | null;
}

/** What decides who leads a hand. */
export interface LeadContext {
  /** The tiles just dealt. */
  readonly hands: readonly (readonly Tile[])[];
  /** The seats in their order of play. */
  readonly order: readonly number[];
  /** Who led the last hand and who won it, or null before the first. */
  readonly last: { readonly leader: number; readonly winner: number | null } | null;
  /** For a lot. */
  readonly random: Random;
}

/** What is left at the end of a hand. */
export interface Worth {
  /** Each team's seats. */
  readonly teams: readonly (readonly number[])[];
  /** What each seat's tiles are worth. */
  readonly bySeat: readonly number[];
  /** What each team's are. */
  readonly byTeam: readonly number[];
}

/** What a bonus may be given for: a play, a pass, or the end of a hand. */
export type Feat = TilePlayed | Passed | Pick<HandEnded, "type" | "reason" | "winner" | "seat">;

/** Who has earned a bonus. */
export interface BonusAward {
  /** The player whose side gets it. */
  readonly seat: number;
  /** How many times over; by default once. */
  readonly times?: number;
}

/** The function behind each kind of choice that rules make by name. All must be deterministic. */
export interface Choices {
  /** `set.filter`: whether the set has a tile. */
  readonly filter: (tile: Tile) => boolean;
  /** `seats.direction`: every seat once, in order of play, for a hand numbered from 1. */
  readonly direction: (players: number, hand: number) => readonly number[];
  /** An opening's `lead`: the seat that opens. */
  readonly lead: (context: LeadContext) => number;
  /** An opening's `tile`: which of the leader's tiles may open. If none may, any may. */
  readonly opening: (hand: readonly Tile[]) => readonly Tile[];
  /** `fit.matchers`: whether a head of a tile fits a face. */
  readonly matcher: (head: number, face: Face, tile: Tile, rules: Rules) => boolean;
  /** `table.spinners`: whether the double being laid is a spinner. */
  readonly spinners: (double: Tile, situation: Situation) => boolean;
  /** `draw`: whether a player who cannot play, and has drawn so many this turn, draws another. */
  readonly draw: (drawn: number, situation: Situation) => boolean;
  /** A trigger's `when`: whether it fires now. It is asked until it has fired `count` times in a turn. */
  readonly trigger: (
    now: { readonly count: number; readonly fired: number; readonly stuck: boolean },
    situation: Situation,
  ) => boolean;
  /** `end.also`: whether the hand ends after this turn. */
  readonly ending: (situation: Situation) => boolean;
  /** `score.tile`: what a tile left in hand is worth. */
  readonly tileWorth: (tile: Tile) => number;
  /** `score.hand` and `score.team`: what several worths come to. There may be none. */
  readonly total: (worths: readonly number[]) => number;
  /** `score.counts`: the points of the winning team. */
  readonly counts: (winner: number, worth: Worth, situation: Situation) => number;
  /** `score.block`: the team that wins a block, or null for a tie. */
  readonly block: (worth: Worth, situation: Situation) => number | null;
  /** `score.play`: the points for a play, given the sum of the ends that it leaves, those ends, and the hand before it. */
  readonly play: (ends: number, tile: Tile, faces: readonly Face[], situation: Situation) => number;
  /** A bonus's `when`: who earns it, if anyone, by what has just happened. */
  readonly bonus: (feat: Feat, situation: Situation) => BonusAward | null;
  /** `score.reset`: whether all scores go back to 0, now that a hand's points have been added. */
  readonly reset: (situation: Situation) => boolean;
}

/** Choices of your own, by kind and then by the name that rules call them. */
export type Extensions = {
  readonly [Kind in keyof Choices]?: Readonly<Record<string, Choices[Kind]>>;
};
