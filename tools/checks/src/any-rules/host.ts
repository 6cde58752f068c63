import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { combat } from "@tartaria/combat/game";
import { isTartariaError } from "@tartaria/core";
import { domino } from "@tartaria/domino/game";
import { openTable, TableClient, type TableOptions } from "@tartaria/online";
import { createMemoryStore, createTableServer, type HostedGames } from "@tartaria/online/server";

/** A table's refusal, or else how many events its match took. */
export type Hosting = { readonly refusal: string } | { readonly events: number };

/**
 * Opens a table on a server of its own, and watches it to its end. Rejects if it is accepted and
 * then cannot start, or cannot finish.
 *
 * @param atEnd - Is called while the server still holds the finished table, and its onlooker has gone.
 */
export async function hostToEnd(
  asked: TableOptions,
  atEnd?: () => Promise<void>,
): Promise<Hosting> {
  // A real store keeps entries outside the server's memory. Nothing here reads any but the first.
  const store = createMemoryStore();
  const append = store.append.bind(store);
  store.append = (table, position, entry) => append(table, position, position > 0 ? "" : entry);
  const games: HostedGames = {
    domino: { ...domino, think: (_, { legal }) => anyOf(legal) },
    combat: { ...combat, think: (_, { legal }) => anyOf(legal) },
  };
  const tables = createTableServer({ games, store });
  const http = createServer().on("upgrade", tables.upgrade).listen(0, "127.0.0.1");
  try {
    await once(http, "listening");
    const site = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
    const opened = await openTable(site, asked).catch((error: unknown) => {
      if (!isTartariaError(error) || error.code === "server-error") throw error;
      return { refusal: error.code };
    });
    if ("refusal" in opened) return opened;
    const events = await watchToEnd(opened.url);
    await atEnd?.();
    return { events };
  } finally {
    tables.close();
    http.close();
  }
}

async function watchToEnd(url: string): Promise<number> {
  const client = new TableClient(url);
  try {
    return await client.until(({ table, matches: [match] }) => {
      if (table?.fault) throw new Error(table.fault.summary.en);
      return match?.replay && match.events.length;
    });
  } finally {
    client.close();
  }
}

function anyOf<Action>(legal: readonly Action[]): Action {
  return legal[Math.floor(Math.random() * legal.length)] as Action;
}
