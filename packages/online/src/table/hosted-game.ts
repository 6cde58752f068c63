import type { ActionOf, GameDefinition, TurnGame } from "@tartaria/core";

type Needed = "settle" | "start" | "restart" | "winners" | "bots" | "think";
type Used = "linger" | "immutableViews" | "nameSeats";

/**
 * The part of a game's definition that a server uses. Without `linger` a clock starts at once, and
 * without `nameSeats` a bot is called `Bot 2` and so on.
 */
export interface HostedGame<Match extends TurnGame = TurnGame, Settings = unknown>
  extends Pick<GameDefinition<Match, Settings>, Needed>,
    Partial<Pick<GameDefinition<Match, Settings>, Used>> {
  /** What the table does when no seat is to act, such as a deal; by default `advance`. */
  advance?(match: Match): ActionOf<Match>;
}

/** The games of a server, by name. */
export type HostedGames = Readonly<Record<string, HostedGame>>;
