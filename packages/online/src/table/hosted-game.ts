import type { ActionOf, EventOf, GameDefinition, TurnGame } from "@tartaria/core";

type Needed = "settle" | "start" | "restart" | "winners" | "bots" | "think";

/** The part of a game's definition that a server uses. */
export interface HostedGame<Match extends TurnGame = TurnGame, Settings = unknown>
  extends Pick<GameDefinition<Match, Settings>, Needed> {
  /** The milliseconds that an event stays on screen. Without it, a clock starts at once. */
  linger?(event: EventOf<Match>): number;
  /** The seats' names, with one for each that lacks one. Without it, a bot is called `Bot 2` and so on. */
  nameSeats?(given: readonly (string | undefined)[]): readonly string[];
  /** The seats of each side, which loses once all its people have resigned. Without it, each seat is a side. */
  sides?(match: Match): readonly (readonly number[])[];
  /** Whether no part of a view is ever changed in place. A client is then sent only the parts that are new. */
  readonly immutableViews?: boolean;
  /** What the table does when no seat is to act, such as a deal; by default `advance`. */
  advance?(match: Match): ActionOf<Match>;
}

/** The games of a server, by name. */
export type HostedGames = Readonly<Record<string, HostedGame>>;
