import type { GameWords, Localized, TurnGame } from "@tartaria/core";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";

/** What a game's screen is given at an online table. */
export interface ScreenProps<Match extends TurnGame> {
  readonly connection: MatchScreen<Match>;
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

/** A game's words, and what else the online pages need of it. */
export interface OnlineGame extends GameWords {
  /** Its presets, the usual one first. */
  readonly offered: readonly OfferedRules[];
  /** What players call its bots, from the weakest up. */
  readonly botNames: ReadonlyMap<string, Localized>;
  /** Whether a match can be cut to one hand. */
  readonly hasHands?: boolean;
  /** The rules and the length of a table's match, in a few words. Throws for rules that are not valid. */
  describe?(settings: unknown): Localized;
  /** How many sides there are, sitting alternately; null if each plays alone. */
  countTeams?(settings: unknown): number | null;
  Screen(props: ScreenProps<TurnGame>): JSX.Element;
}
