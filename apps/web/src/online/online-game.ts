import type { Briefing, Localized, Replay, SeatEventOf, TurnGame } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../playback/connection.js";
import type { Remarks } from "../playback/remarks.js";

/** What a game's screen is given at an online table. */
export interface ScreenProps<Match extends TurnGame> {
  readonly connection: Connection<Match>;
  readonly settings: unknown;
  /** The table's route. */
  readonly path: string;
  /** The button that follows the match. */
  readonly again: ComponentChildren;
}

/** Some rules that the form offers. */
export interface OfferedRules {
  readonly value: string;
  readonly name: Localized;
  readonly about: Localized;
  /** The numbers of people who can play them. */
  readonly counts: readonly number[];
  /** The points that win a match among so many, if it is played to a target. */
  readonly target?: (players: number) => number;
}

/** What the online pages need of a game. */
export interface OnlineGame<Match extends TurnGame = TurnGame> {
  /** Its presets, the usual one first. */
  readonly offered: readonly OfferedRules[];
  /** Its bots, from the weakest up. */
  readonly bots: readonly { readonly value: string; readonly name: Localized }[];
  /** Whether a match can be cut to one hand. */
  readonly hasHands: boolean;
  /** The rules and the length of a table's match, in a few words. Throws for rules that are not valid. */
  describe(settings: unknown): Localized;
  /** How to play at a table. */
  brief(settings: unknown): Briefing;
  /** How many sides there are, sitting alternately; null if each plays alone. */
  countTeams(settings: unknown): number | null;
  linger(event: SeatEventOf<Match>): number;
  record(replay: Replay, remarks: Remarks): LogRecord;
  Screen(props: ScreenProps<Match>): JSX.Element;
}
