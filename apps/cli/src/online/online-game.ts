import type { Briefing, Language, Localized, Replay, TurnGame } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";
import type { Screen, ScreenOptions } from "@tartaria/terminal/screen";

/** The flags of `online new` that describe a match. */
export interface MatchFlags {
  readonly rules?: string;
  readonly hands?: number;
  readonly target?: number;
}

/** The settings that some flags ask for, how many usually play them, and the bots that can. */
export interface TablePlan {
  readonly settings: unknown;
  readonly seats: number;
  readonly bots: readonly string[];
}

/** What the `online` commands need of a game. */
export interface OnlineGame<Match extends TurnGame = TurnGame> {
  readFlags(flags: MatchFlags): Promise<TablePlan>;
  /** A screen for a table with these settings. An onlooker's has no seat. */
  openScreen(
    io: Io,
    options: ScreenOptions,
    settings: unknown,
    seat: number | null,
  ): Promise<Screen<Match>>;
  /** Tells a person what they could have done better, once the match is over. */
  debrief?(io: Io, replay: Replay, seat: number): Promise<void>;
  /** How to play at a table with these settings. */
  brief(settings: unknown): Briefing;
  /** The text of a match that was not shown here, with the remarks on its events. */
  narrate(replay: Replay, remarks: ReadonlyMap<number, Localized>, language: Language): string;
  record(replay: Replay, text: string, language: Language): LogRecord;
}
