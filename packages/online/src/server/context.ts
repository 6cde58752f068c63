import type { TableStore } from "../stores/store.js";
import type { HostedGames } from "../table/hosted-game.js";
import type { ServerEvent } from "./events.js";
import type { Limits } from "./limits.js";
import type { Results } from "./results.js";

/** What all the tables of one server share. */
export interface ServerContext {
  /** Tells this server from the others that share its store. */
  readonly id: string;
  readonly startedAt: number;
  /** When a person last moved through this server, at any table. */
  personMovedAt: number;
  readonly games: HostedGames;
  readonly store: TableStore;
  readonly limits: Limits;
  /** Tells whoever runs the server of a failure. */
  readonly report: (error: unknown) => void;
  /** Tells them of anything else, if they listen. */
  readonly notice: ((event: ServerEvent) => void) | undefined;
  /** Delivers the results of matches, if they are wanted. */
  readonly results: Results | undefined;
}
