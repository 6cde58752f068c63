import type { TableStore } from "../stores/store.js";
import type { HostedGames } from "../table/hosted-game.js";
import type { User } from "../table/people.js";
import type { ServerEvent } from "./events.js";
import type { Limits } from "./limits.js";
import type { MatchResult } from "./results.js";
import type { ServerRequest } from "./session.js";

/** The parts of Node's `IncomingMessage` that a server reads. Its types then compile without Node's. */
export interface UpgradeRequest {
  /** Its headers, by their names in small letters. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>> & {
    readonly cookie?: string | undefined;
    readonly authorization?: string | undefined;
  };
  /** Its path and its query. */
  readonly url?: string | undefined;
  /** Its connection. */
  readonly socket: { readonly remoteAddress?: string | undefined };
}

/** What a table server is made of. */
export interface TableServerOptions {
  /** The games that it hosts, by name. */
  readonly games: HostedGames;
  /** Where its tables are kept. With null, every client is told that tables are off. */
  readonly store: TableStore | null;
  /** Limits to use in place of the defaults. */
  readonly limits?: Partial<Limits>;
  /** The origins whose pages may connect, besides the one that a request itself is for. */
  readonly origins?: readonly string[];
  /** The address that limits are counted against; by default the socket's. Behind a proxy, set it. */
  addressOf?(request: UpgradeRequest): string;
  /** The site that a client's invitations should name, if not the one that it called. */
  siteOf?(request: UpgradeRequest): string | undefined;
  /**
   * Says whose a new socket is, or refuses it with null. A seat then belongs to a user's id, on any
   * device, and has the user's name. If it throws, the client tries again.
   */
  identify?(request: UpgradeRequest): User | null | undefined | Promise<User | null | undefined>;
  /**
   * Is asked before anything that a client wants is done, and refuses it with false. The user is what
   * `identify` gave, or null without that. If it throws, the client tries again.
   */
  allow?(user: User | null, request: ServerRequest): boolean | Promise<boolean>;
  /**
   * Takes the result of each match, on one of the servers that share the store. It is called again
   * until it has resolved, whatever becomes of this server, so save results by their `id`.
   */
  onMatchEnd?(result: MatchResult): unknown;
  /** Hears of what a log or metrics would want. */
  readonly onEvent?: (event: ServerEvent) => void;
  /** Hears of each failure of the store, a bot, these functions or the server itself. No error holds a token. */
  readonly onError?: (error: unknown) => void;
}
