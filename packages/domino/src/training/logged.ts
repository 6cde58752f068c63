import type { Replay } from "@tartaria/core";

/** What training reads of a log's record. A record may have been imported from anywhere, so none of it is trusted. */
export interface LoggedGame {
  /** The game's name. */
  readonly game: string;
  /** When it was recorded, in ISO 8601. */
  readonly time: string;
  /** Its replay, if it has one. */
  readonly replay: Replay | null;
  /** The seats of the people who played it. */
  readonly seats?: readonly number[];
  /** What else was noted of it. */
  readonly details?: object;
}

/** A log's records, the newest first. */
export type Log = AsyncIterable<LoggedGame> | Iterable<LoggedGame>;
