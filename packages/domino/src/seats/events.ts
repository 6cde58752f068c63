// The events that a front end is given: a seat's, and those that only a transcript has.
import type {
  Event,
  HandStarted,
  MatchStarted,
  TilePlayed,
  TilesExchanged,
} from "../match/events.js";
import type { Tile } from "../tiles/tile.js";

/** A tile, or null for one that lies face down. */
export type HeldTile = Tile | null;

/** The first event of a match, without the seed, which would give every deal away. */
export type SeatMatchStarted = Omit<MatchStarted, "seed">;

/** A deal, as a seat sees it. */
export interface SeatHandStarted extends Omit<HandStarted, "hands"> {
  /** Each seat's tiles, the others' face down. */
  readonly hands: readonly (readonly HeldTile[])[];
}

/** A draw or a discard, as a seat sees it. Another player's tiles are face down. */
export interface SeatTilesExchanged extends Omit<TilesExchanged, "discarded" | "drawn"> {
  /** What left the hand. */
  readonly discarded: readonly HeldTile[];
  /** What was added to its end. */
  readonly drawn: readonly HeldTile[];
}

/** An event as a seat may know it. The engine's own events fit this type too, with nothing hidden. */
export type SeatEvent =
  | SeatMatchStarted
  | SeatHandStarted
  | SeatTilesExchanged
  | Exclude<Event, MatchStarted | HandStarted | TilesExchanged>;

/** A transcript shows a player's tiles. */
export interface HandShown {
  /** The kind of event. */
  readonly type: "hand-shown";
  /** The player. */
  readonly seat: number;
  /** All that they hold. */
  readonly tiles: readonly Tile[];
}

/** A transcript starts in mid-hand. One tile, which has the open faces, stands for all that was laid. */
export interface TableJoined extends Pick<TilePlayed, "tile" | "faces"> {
  /** The kind of event. */
  readonly type: "table-joined";
}

/** A transcript's hand is over, for a reason that the protocol does not give. */
export interface ScoresShown {
  /** The kind of event. */
  readonly type: "scores-shown";
  /** Each team's running score. */
  readonly scores: readonly number[];
  /** Set if the transcript does not show which team has which score. They are then taken in order of play. */
  readonly assumed?: boolean;
}

/** Anything that can be folded into a table's state, or narrated. */
export type TableEvent = SeatEvent | HandShown | TableJoined | ScoresShown;
