// An online table's log is written and opened by a real server, on loopback.
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { combat } from "@tartaria/combat/game";
import type { Player, TurnGame } from "@tartaria/core";
import { domino } from "@tartaria/domino/game";
import {
  makeInvitation,
  openTable,
  playAtTable,
  TableClient,
  type TableOptions,
} from "@tartaria/online";
import { createTableServer, type HostedGames, openFileStore } from "@tartaria/online/server";

/** The token of the one person at each frozen table. */
const TOKEN = "0123456789abcdefghjkmnpqrs";
const TABLE = "abcdefghjkmnpqrs0123456789";

const ADVANCE = { type: "advance" } as const;
const FIRST_LEGAL: Player<TurnGame> = { choose: ({ legal }) => legal[0] };

/** The log of a table at which a person has played one match, and has the turn in the next. */
export function recordTable(options: TableOptions): Promise<Buffer> {
  return withServer(async (site, folder) => {
    const { url, table } = await openTable(site, options);
    const client = new TableClient(url, { token: TOKEN, guest: true });
    await client.ask({ type: "sit", name: "Begoña" });
    await playAtTable(client, FIRST_LEGAL);
    await client.ask({ type: "rematch" });
    await client.until(({ matches, turn }) => matches.length === 2 && turn);
    client.close();
    return readFile(join(folder, `${table}.log`));
  });
}

/** What that person finds on coming back: the seats, every event, their choices, and that play goes on. */
export function openTableLog(log: Buffer): Promise<unknown[]> {
  return withServer(async (site, folder) => {
    await writeFile(join(folder, `${TABLE}.log`), log);
    const link = makeInvitation({ site, table: TABLE });
    const client = new TableClient(link, { token: TOKEN, fromMatch: 1 });
    try {
      const { legal } = await client.until(({ turn }) => turn);
      const { table, seat, matches } = client.state;
      const seats = table?.seats.map(({ name, bot, wins }) => ({ name, bot, wins }));
      const found = [{ seat, seats, legal }, ...matches.flatMap(({ events }) => events)];
      await playAtTable(client, FIRST_LEGAL);
      return found;
    } finally {
      client.close();
    }
  });
}

async function withServer<Result>(
  work: (site: string, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "tartaria-frozen-"));
  const store = await openFileStore(folder);
  // With no `linger`, the bots leave nobody time to read.
  const games: HostedGames = {
    domino: { ...domino, think: (_, { legal }) => legal[0] ?? ADVANCE, linger: undefined },
    combat: { ...combat, think: (_, { legal }) => legal[0] ?? ADVANCE, linger: undefined },
  };
  const tables = createTableServer({ games, store });
  const http = createServer().on("upgrade", tables.upgrade).listen(0, "127.0.0.1");
  await once(http, "listening");
  try {
    return await work(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`, folder);
  } finally {
    tables.close();
    http.close();
    await store.close();
    await rm(folder, { recursive: true });
  }
}
