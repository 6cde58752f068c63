import type { Localized, Replay, SeatEventOf, TurnGame } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import type { ComponentChildren, JSX } from "preact";
import type { Connection } from "../playback/connection.js";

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
}

/** What the online pages need of a game. */
export interface OnlineGame<Match extends TurnGame = TurnGame> {
  /** Its presets, the usual one first. */
  readonly offered: readonly OfferedRules[];
  /** Whether a match can be cut to one hand. */
  readonly hasHands: boolean;
  /** The rules and the length of a table's match, in a few words. Throws for rules that are not valid. */
  describe(settings: unknown): Localized;
  /** How many sides there are, sitting alternately; null if each plays alone. */
  countTeams(settings: unknown): number | null;
  nameBot(bot: string): Localized;
  linger(event: SeatEventOf<Match>): number;
  record(replay: Replay): LogRecord;
  Screen(props: ScreenProps<Match>): JSX.Element;
}
