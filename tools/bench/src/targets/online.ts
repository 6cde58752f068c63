import { copyFileSync } from "node:fs";
import { join } from "node:path";
import {
  makeInvitation,
  openTable,
  playAtTable,
  TableClient,
  type TableOptions,
} from "@tartaria/online";
import { sitAtBoardgame } from "../baselines/boardgame-server.js";
import { sitAtRelay } from "../baselines/relay.js";
import { type Comparison, compare, type Target, withFolder } from "../measure.js";
import { keepPace, race, seatTables } from "../online/load.js";
import { type Served, sitAtTartaria, withServer } from "../online/servers.js";

/** A Valkey to measure in place of files, such as `redis://127.0.0.1:6379`. */
const VALKEY = process.env.TARTARIA_BENCH_STORE;
const SEATERS = {
  tartaria: sitAtTartaria,
  relay: sitAtRelay,
  boardgame: sitAtBoardgame,
  "boardgame-files": sitAtBoardgame,
};
const RACING_TABLES = 32;
const PERIOD_MS = 2000;
/** The largest sets that a server accepts: with bots that take the sockets' thread, and with those that take the other core. */
const HEAVY_TABLES: Readonly<Record<string, TableOptions>> = {
  train: {
    game: "domino",
    settings: { rules: { extends: "mexican-train", set: { highest: 18 } }, hands: 19 },
    seats: Array(8).fill("blocker"),
  },
  expert: {
    game: "domino",
    settings: { rules: { extends: "tri", set: { hand: 50 } }, hands: 5 },
    seats: Array(4).fill("expert"),
  },
};

interface PacedRun {
  readonly p99: number;
  readonly megabytes: number;
  readonly microseconds: number;
}

let thousand: Promise<PacedRun> | undefined;
const atThousand = (): Promise<PacedRun> => {
  thousand ??= pacedRun(1000);
  return thousand;
};

/** The table server, on loopback. */
export const ONLINE: readonly Target[] = [
  {
    name: "online-relay",
    against: "ws relay with syncs",
    unit: "moves/s",
    goal: ["at least", 0.6],
    measure: () =>
      compare(
        3,
        () => movesPerSecond("tartaria", 400),
        () => movesPerSecond("relay", 400),
      ),
  },
  {
    name: "online-boardgame",
    against: "boardgame.io in memory",
    unit: "moves/s",
    goal: ["at least", 2.2],
    measure: () =>
      compare(
        3,
        () => movesPerSecond("tartaria", 400),
        () => movesPerSecond("boardgame", 100),
      ),
  },
  {
    name: "online-flatfile",
    against: "boardgame.io with its FlatFile store",
    unit: "moves/s",
    measure: () =>
      compare(
        3,
        () => movesPerSecond("tartaria", 400),
        () => movesPerSecond("boardgame-files", 40),
      ),
  },
  ...Object.entries(HEAVY_TABLES).map(
    ([name, heavy]): Target => ({
      name: `online-heavy-${name}`,
      against: "with no heavy tables, for 99%",
      unit: "ms",
      goal: ["at most", 2],
      measure: () =>
        compare(
          3,
          () => delayBeside(heavy, 10),
          () => delayBeside(heavy, 0),
        ),
    }),
  ),
  {
    name: "online-delay",
    against: "the limit, for 99%",
    unit: "ms",
    goal: ["at most", 1],
    measure: async () => beside((await atThousand()).p99, 100),
  },
  {
    name: "online-memory",
    against: "the limit",
    unit: "MB",
    goal: ["at most", 1],
    measure: async () => beside((await atThousand()).megabytes, 500),
  },
  {
    name: "online-tables",
    against: "100 tables",
    unit: "µs a move",
    goal: ["at most", 1.2],
    measure: async () =>
      beside((await atThousand()).microseconds, (await pacedRun(100)).microseconds),
  },
  {
    name: "online-long",
    against: "early in the match",
    unit: "µs a move",
    goal: ["at most", 1.2],
    measure: longMatch,
  },
  {
    name: "online-restart",
    against: "10 tables",
    unit: "ms",
    goal: ["at most", 1.2],
    measure: () => withStored(10_000, (many) => withStored(10, (few) => compare(11, many, few))),
  },
];

function beside(product: number, baseline: number): Comparison {
  return { product, baseline, ratio: product / baseline };
}

function serve<Result>(
  name: keyof typeof SEATERS,
  work: (served: Served) => Promise<Result>,
): Promise<Result> {
  return withFolder((folder) => withServer(name, (name === "tartaria" && VALKEY) || folder, work));
}

function movesPerSecond(name: keyof typeof SEATERS, moves: number): Promise<number> {
  return serve(name, async ({ site }) => {
    const tables = await seatTables(site, SEATERS[name], RACING_TABLES);
    await race(tables, moves / 2);
    return race(tables, moves);
  });
}

// The server's processor time for each move of some work.
async function costOf(
  { usage }: Served,
  moves: number,
  work: () => Promise<unknown>,
): Promise<number> {
  const before = await usage();
  await work();
  return (1000 * ((await usage()).cpuMs - before.cpuMs)) / moves;
}

// Both sizes make 500 moves a second, so that their costs differ only by the number of tables.
function pacedRun(count: number): Promise<PacedRun> {
  return serve("tartaria", async (served) => {
    const tables = await seatTables(served.site, sitAtTartaria, count);
    const [moves, period] = [15_000 / count, (PERIOD_MS * count) / 1000];
    await keepPace(tables, moves / 5, period);
    let delays: number[] = [];
    const microseconds = await costOf(served, moves * count, async () => {
      delays = await keepPace(tables, moves, period);
    });
    return { p99: p99Of(delays), microseconds, megabytes: (await served.usage()).megabytes };
  });
}

// 100 ordinary tables make 500 moves a second, while an onlooker keeps each heavy one going.
function delayBeside(heavy: TableOptions, count: number): Promise<number> {
  return serve("tartaria", async ({ site }) => {
    const tables = await seatTables(site, sitAtTartaria, 100);
    const open = async (): Promise<TableClient> =>
      new TableClient((await openTable(site, heavy)).url);
    const warming = keepPace(tables, 25, 200);
    const onlookers = await Promise.all(Array.from({ length: count }, open));
    try {
      await warming;
      const delays = await keepPace(tables, 50, 200);
      const isPlaying = ({ state }: TableClient): boolean => state.table?.stage === "playing";
      if (!onlookers.every(isPlaying)) throw new Error("A heavy table has stopped");
      return p99Of(delays);
    } finally {
      for (const onlooker of onlookers) onlooker.close();
    }
  });
}

function p99Of(delays: readonly number[]): number {
  return (
    delays.toSorted((one, other) => one - other)[Math.floor(0.99 * delays.length)] ?? Number.NaN
  );
}

// A hand takes some 22 moves, so this goes from about hand 100 to hand 900.
function longMatch(): Promise<Comparison> {
  return serve("tartaria", async (served) => {
    const tables = await seatTables(served.site, sitAtTartaria, 4);
    const stretch = (moves: number): Promise<number> =>
      costOf(served, 4 * moves, () => race(tables, moves));
    await stretch(2000);
    const early = await stretch(3000);
    await stretch(12_000);
    return beside(await stretch(3000), early);
  });
}

// Lends a reading: the time from starting a server on so many finished tables until a client is at one.
function withStored<Result>(
  count: number,
  work: (restart: () => Promise<number>) => Promise<Result>,
): Promise<Result> {
  return withFolder(async (folder) => {
    const table = await withServer("tartaria", folder, async ({ site }) => {
      const seats = Array(4).fill("greedy");
      const { url, table } = await openTable(site, {
        game: "domino",
        settings: { hands: 3 },
        seats,
      });
      const client = new TableClient(url);
      await playAtTable(client, { observe: () => {} });
      client.close();
      return table;
    });
    for (let copy = 1; copy < count; copy++) {
      copyFileSync(
        join(folder, `${table}.log`),
        join(folder, `${String(copy).padStart(26, "0")}.log`),
      );
    }
    return work(() => {
      const began = performance.now();
      return withServer("tartaria", folder, async ({ site }) => {
        const client = new TableClient(makeInvitation({ site, table }));
        await client.until(({ status }) => status === "connected");
        client.close();
        return performance.now() - began;
      });
    });
  });
}
