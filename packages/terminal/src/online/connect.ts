import type { TurnGame } from "@tartaria/core";
import {
  type ClientOptions,
  mayResign,
  type SeenMatch,
  TableClient,
  type TableInfo,
} from "@tartaria/online";
import type { Io } from "../io.js";
import { hasCode } from "../stops.js";
import { TableNews } from "./news.js";
import { SharedTerminal } from "./shared-terminal.js";

/** How long a command keeps trying while its server is away. */
const PATIENCE_MS = 5 * 60_000;

/** A client that has reached its table. */
export interface Visit {
  readonly client: TableClient;
  readonly terminal: SharedTerminal;
}

/** A client's options, and whom to tell of a token that has lost its seat. */
export interface ConnectOptions extends ClientOptions {
  /** Is given the matches that such a token played, before `revoked-token` is thrown. */
  readonly onRevoked?: (matches: readonly SeenMatch<TurnGame>[]) => Promise<void>;
}

/** Connects to a table, and tells of all that happens there besides the game. The caller closes the client. */
export async function connect(
  io: Io,
  link: string,
  { onRevoked, ...options }: ConnectOptions = {},
): Promise<Visit> {
  const terminal = new SharedTerminal(io);
  const news = new TableNews(io, terminal);
  const client = new TableClient(link, {
    ...options,
    patienceMs: PATIENCE_MS,
    onPhrase: (seat, phrase) => news.tellPhrase(client.state, seat, phrase),
  });
  io.canResign = () => mayResign(client.state);
  client.subscribe(() => news.follow(client.state));
  try {
    await io.signals.interruptibly(client.until(({ status }) => status === "connected"));
  } catch (error) {
    if (hasCode(error, "revoked-token")) await onRevoked?.(client.state.matches);
    throw error;
  }
  return { client, terminal };
}

/** The table of a client that has reached it. */
export function tableOf(client: TableClient): TableInfo {
  return client.state.table as TableInfo;
}
