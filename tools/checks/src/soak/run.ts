import { ok } from "node:assert";
import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@tartaria/core";
import { openFileStore } from "@tartaria/online/server";
import { openValkeyStore } from "@tartaria/online/valkey";
import { type Service, startValkey, webServer } from "./processes.js";
import { checkLog, type PlayedTable, playTable } from "./tables.js";
import { UnreliableProxy } from "./unreliable-proxy.js";

const TABLES_AT_ONCE = 4;
/** Valkey is killed too, once in so many kills of a server. */
const KILLS_PER_STORE_KILL = 5;

/** What a soak is to do. The seed picks its moves and mishaps; the deals and the timing are the servers'. */
export interface SoakOptions {
  readonly store: "file" | "valkey";
  readonly kills: number;
  readonly seed: string;
}

/** What a soak went through. */
export type SoakReport = Record<
  "kills" | "storeKills" | "drops" | "repeats" | "matches" | "moves",
  number
>;

/** Plays matches while servers are killed, and throws if any move was lost or doubled. */
export async function soak({ store, kills, seed }: SoakOptions): Promise<SoakReport> {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-soak-"));
  const valkey = store === "valkey" ? await startValkey(folder) : undefined;
  const servers = (valkey ? [valkey.url, valkey.url] : [folder]).map((place) => webServer(place));
  const up = (): string[] => servers.flatMap(({ announced }) => announced ?? []);
  const proxy = new UnreliableProxy(new Random(seed, "proxy"), up);
  const stopped = new AbortController();
  const { signal } = stopped;
  setMaxListeners(0, signal);
  const limit = setTimeout(
    () => stopped.abort(new Error("The soak is stuck")),
    90_000 + 10_000 * kills,
  );
  const played: PlayedTable[] = [];
  const report = { kills: 0, storeKills: 0 };

  const playOn = async (site: string, random: Random): Promise<void> => {
    do played.push(await playTable(site, random, signal));
    while (report.kills < kills);
  };
  const wreck = async (random: Random): Promise<void> => {
    while (report.kills < kills) {
      // Each kill waits for further moves, so that it falls during play.
      const due = proxy.acknowledged.size + random.between(5, 40);
      while (proxy.acknowledged.size < due)
        await sleep(random.between(1, 5), undefined, { signal });
      const victims: Service[] = [random.pick(servers)];
      if (valkey && report.kills % KILLS_PER_STORE_KILL === 1) victims.push(valkey.service);
      await Promise.all(victims.map(async (victim) => victim.kill().then(() => victim.start())));
      report.kills++;
      report.storeKills += victims.length - 1;
    }
  };
  let work: Promise<void>[] = [];
  try {
    await Promise.all(servers.map((server) => server.start()));
    const site = await proxy.listen();
    work = Array.from({ length: TABLES_AT_ONCE }, (_, at) =>
      playOn(site, new Random(seed, `${at}`)),
    );
    work.push(wreck(new Random(seed, "kills")));
    await Promise.all(work);
    await Promise.all(servers.map((server) => server.kill()));

    const kept = valkey ? await openValkeyStore(valkey.url) : await openFileStore(folder);
    const logs = await Promise.all(played.map(({ table }) => kept.read(table, 0)));
    await kept.close();
    const ids = played.flatMap((table, index) => checkLog(table, logs[index] ?? []));
    const stored = new Set(ids);
    ok(stored.size === ids.length, "A move is in a log twice");
    ok(
      [...proxy.acknowledged].every((id) => stored.has(id)),
      "An acknowledged move is in no log",
    );
    const { drops, repeats } = proxy;
    return { ...report, drops, repeats, matches: played.length, moves: ids.length };
  } finally {
    clearTimeout(limit);
    stopped.abort();
    await Promise.race([Promise.allSettled(work), sleep(5000, undefined, { ref: false })]);
    proxy.close();
    await Promise.allSettled([...servers, valkey?.service].map((service) => service?.kill()));
    rmSync(folder, { recursive: true });
  }
}
