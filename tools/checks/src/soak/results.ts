import { deepStrictEqual, ok } from "node:assert";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@tartaria/core";
import { domino } from "@tartaria/domino/game";
import { openTable, playAtTable, TableClient } from "@tartaria/online";
import { createTableServer, type MatchResult, openFileStore } from "@tartaria/online/server";
import { openValkeyStore } from "@tartaria/online/valkey";
import { ROOT } from "../places.js";
import { Service, startValkey } from "./processes.js";
import type { SoakOptions } from "./run.js";

const MOMENTS = ["before", "during", "after"];
const TABLES_AT_ONCE = 3;
/** One in so many turns is answered by resigning. */
const RESIGNING_ODDS = 20;
const PATIENCE_MS = 60_000;

/** What a soak of results went through. */
export type ResultsReport = Record<"kills" | "finished" | "unfinished" | "deliveries", number>;

/**
 * Has servers killed before, during and after `onMatchEnd`, and nobody comes back to their tables. Then
 * it has that function throw and hang. Throws unless just the finished matches reach it, each with one id.
 */
export async function soakResults({ store, kills, seed }: SoakOptions): Promise<ResultsReport> {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-soak-"));
  const valkey = store === "valkey" ? await startValkey(folder) : undefined;
  const [place, file] = [valkey?.url ?? folder, join(folder, "results.jsonl")];
  const kept = await (valkey ? openValkeyStore(place) : openFileStore(place, { lock: false }));
  const reader = createTableServer({ games: { domino }, store: kept });
  const random = new Random(seed, "results");
  let server: Service | undefined;
  const start = async (mishap: string): Promise<Service> => {
    const program = join(ROOT, "tools/checks/dist/soak-server.js");
    server = new Service([process.execPath, program, place, file, mishap], /http:\S+\//);
    return server.start();
  };
  const read = (): MatchResult[] =>
    readFileSync(file, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const awaitResults = async (): Promise<void> => {
    const finished = (await reader.list()).filter(({ stage }) => stage === "over");
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      const delivered = new Set(read().map(({ table }) => table));
      if (finished.every(({ table }) => delivered.has(table))) return;
      ok(Date.now() < deadline, "A finished match never reached onMatchEnd");
    }
  };
  try {
    writeFileSync(file, "");
    for (let kill = 0; kill < kills; kill++) {
      const doomed = await start(MOMENTS[kill % MOMENTS.length] as string);
      const left = new AbortController();
      const played = playTables(doomed, random, left.signal).catch(() => {});
      const end = await Promise.race([doomed.ended(), sleep(PATIENCE_MS, "late", { ref: false })]);
      left.abort();
      await played;
      deepStrictEqual(end, "SIGKILL", "How the server ended");
    }
    for (const mishap of ["throw", "hang"]) {
      await playTables(await start(mishap), random, AbortSignal.timeout(PATIENCE_MS));
      await awaitResults();
      await server?.kill();
    }

    const [tables, results] = [await reader.list(), read()];
    for (const { table, stage, seats } of tables) {
      const [first, ...repeats] = results.filter((result) => result.table === table);
      for (const repeat of repeats) deepStrictEqual(repeat, first, "A result that came twice");
      const winners = seats.flatMap(({ wins }, seat) => (wins > 0 ? seat : []));
      const expected = stage === "over" ? [["ana", null], winners] : undefined;
      deepStrictEqual(first && [first.users, first.winners], expected, "A table's result");
    }
    const finished = tables.filter(({ stage }) => stage === "over").length;
    deepStrictEqual(new Set(results.map(({ id }) => id)).size, finished, "The number of ids");
    return { kills, finished, unfinished: tables.length - finished, deliveries: results.length };
  } finally {
    reader.close();
    await kept.close();
    await Promise.allSettled([server?.kill(), valkey?.service.kill()]);
    rmSync(folder, { recursive: true });
  }
}

// A user plays a hand against a bot at each of several tables.
async function playTables(
  { announced = "" }: Service,
  random: Random,
  signal: AbortSignal,
): Promise<void> {
  const headers = { authorization: "ana" };
  const hand = { game: "domino", settings: { rules: "draw", hands: 1 }, seats: [null, "greedy"] };
  const play = async (): Promise<void> => {
    const { url } = await openTable(announced, { ...hand, headers }, "Ana");
    const client = new TableClient(url, { headers });
    const resign = (): Promise<never[]> => client.ask({ type: "resign" }).then(() => []);
    await playAtTable(
      client,
      {
        choose: ({ legal }) => (random.below(RESIGNING_ODDS) === 0 ? resign() : random.pick(legal)),
      },
      { signal },
    ).finally(() => client.close());
  };
  await Promise.all(Array.from({ length: TABLES_AT_ONCE }, play));
}
