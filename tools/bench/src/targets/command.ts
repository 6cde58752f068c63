import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  fdatasyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { narrate, play } from "@tartaria/combat";
import { createRecord, type LogRecord } from "@tartaria/log-store";
import { createFileStore } from "@tartaria/log-store/node";
import { CLI, type Comparison, compare, node, type Target, time, withFolder } from "../measure.js";

const GAMES = 1000;
const COPIES = 100;
const APPENDS = 200;

// Sampled, because the peak that the system keeps is inherited from this process.
const WATCH_MEMORY = `data:text/javascript,
  let peak = 0;
  const look = () => { peak = Math.max(peak, process.memoryUsage.rss()); };
  setInterval(look, 5).unref();
  process.on("exit", () => { look(); process.stderr.write(String(peak)); });`;

/** The command's start, and its log. */
export const COMMAND: readonly Target[] = [
  {
    name: "start-up",
    against: "node -e 0",
    unit: "ms",
    goal: ["at most", 2.5],
    measure: () =>
      compare(
        41,
        () => time(() => node([CLI, "combat", "play", "--no-log"])),
        () => time(() => node(["-e", "0"])),
      ),
  },
  {
    name: "logs-list",
    against: "1,000 games",
    unit: "ms",
    goal: ["at most", 1.2],
    measure: () =>
      withLogs((large, small) => {
        const list = (home: string): number =>
          time(() => node([CLI, "logs", "list", "--last=10"], { TARTARIA_HOME: home }));
        return compare(
          21,
          () => list(large),
          () => list(small),
        );
      }),
  },
  {
    name: "logs-show",
    against: "the limit",
    unit: "MB",
    goal: ["at most", 1],
    measure: () =>
      withLogs((large) =>
        compare(
          1,
          () => peakOfShow(large),
          () => 150,
        ),
      ),
  },
  {
    name: "append",
    against: "write, fdatasync",
    unit: "appends/s",
    goal: ["at least", 0.7],
    measure: () => withFolder(appending),
  },
];

function makeRecords(count: number): LogRecord[] {
  return Array.from({ length: count }, (_, seed) => {
    const { game, events } = play({ seed, date: "2026-12-25" });
    const summary = game.setup.players.join(" v ");
    return createRecord({
      game: "combat",
      summary,
      text: narrate(events),
      replay: game.snapshot(),
    });
  });
}

// The large log is the small one many times over, since syncing each record would take minutes.
// Each copy has ids and a year of its own, as a log gives an id only once.
function withLogs(
  work: (large: string, small: string) => Promise<Comparison>,
): Promise<Comparison> {
  return withFolder(async (folder) => {
    const [large, small] = [join(folder, "large"), join(folder, "small")];
    const store = createFileStore(join(small, "logs.jsonl"));
    for (const record of makeRecords(GAMES)) await store.append(record);
    const lines = readFileSync(store.path, "utf8").split(/(?<=\n)/);
    mkdirSync(large);
    for (let copy = 0; copy < COPIES; copy++) {
      appendFileSync(join(large, "logs.jsonl"), lines.map((line) => copyOf(line, copy)).join(""));
    }
    return work(large, small);
  });
}

function copyOf(line: string, copy: number): string {
  const body = line
    .slice(line.indexOf(",") + 1, -1)
    .replace(/"id":"../, `"id":"${copy.toString(36).padStart(2, "0")}`)
    .replace(/"time":"\d{4}/, `"time":"${1900 + copy}`);
  return `{"checksum":"${crc32(body).toString(16).padStart(8, "0")}",${body}\n`;
}

function peakOfShow(home: string): number {
  const args = ["--import", WATCH_MEMORY, CLI, "logs", "show"];
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { TARTARIA_HOME: home },
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`logs show failed: ${stderr}`);
  return Number(stderr) / 1e6;
}

async function appending(folder: string): Promise<Comparison> {
  const records = makeRecords(APPENDS);
  const store = createFileStore(join(folder, "store.jsonl"));
  const appendAll = async (): Promise<number> => {
    const started = performance.now();
    for (const record of records) await store.append(record);
    return (1000 * APPENDS) / (performance.now() - started);
  };
  await appendAll();
  const lines = readFileSync(store.path, "utf8")
    .split(/(?<=\n)/)
    .map((line) => Buffer.from(line));
  const file = openSync(join(folder, "bare.jsonl"), "a");
  const writeAll = (): void => {
    for (const line of lines) {
      writeSync(file, line);
      fdatasyncSync(file);
    }
  };
  return compare(15, appendAll, () => (1000 * APPENDS) / time(writeAll)).finally(() =>
    closeSync(file),
  );
}
