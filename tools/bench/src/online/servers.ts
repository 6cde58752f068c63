import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { openTable, parseInvitation } from "@tartaria/online";
import { WebSocket } from "ws";
import { CLI } from "../measure.js";
import type { Seater } from "./load.js";

const RIVALS = fileURLToPath(new URL("rival-server.js", import.meta.url));
const NO_LIMITS =
  "--limits=tablesPerAddress=100000,socketsPerAddress=100000,messagesPerSecond=100000";

// Lets the benchmark ask a server what it has used.
const METER = `data:text/javascript,
  let peak = 0;
  setInterval(() => { peak = Math.max(peak, process.memoryUsage.rss()); }, 100).unref();
  process.on("message", () => process.send({ ...process.cpuUsage(), peak }));`;

/** A server in a process of its own. */
export interface Served {
  readonly site: string;
  /** Its processor time so far, and the most memory that it has held. */
  readonly usage: () => Promise<{ readonly cpuMs: number; readonly megabytes: number }>;
}

/** Lends a server to some work. Tartaria's keeps its tables in `store`, and the others their files. */
export async function withServer<Result>(
  name: "tartaria" | "relay" | "boardgame" | "boardgame-files",
  store: string,
  work: (served: Served) => Promise<Result>,
): Promise<Result> {
  const own = [CLI, "web", "--port=0", "--json", `--store=${store}`, NO_LIMITS];
  const args = ["--import", METER, ...(name === "tartaria" ? own : [RIVALS, name, store])];
  const child = spawn(process.execPath, args, {
    env: {},
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let complaints = "";
  child.stderr?.on("data", (text) => {
    complaints += text;
  });
  const exited = once(child, "exit");
  const died = exited.then(() => Promise.reject(new Error(`The server ended: ${complaints}`)));
  const usage: Served["usage"] = async () => {
    child.send("usage");
    const [{ user, system, peak }] = await once(child, "message");
    return { cpuMs: (user + system) / 1000, megabytes: peak / 2 ** 20 };
  };
  try {
    const [line] = await Promise.race([once(child.stdout ?? child, "data"), died]);
    return await Promise.race([work({ site: JSON.parse(line).url, usage }), died]);
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}

/** Four bare sockets at a table of `partnership` of 1,000 hands. Each asks for what `TableClient` does, and plays its first legal action. */
export const sitAtTartaria: Seater = async (site, listener) => {
  const seats = [null, null, null, null];
  const { table } = parseInvitation(
    (await openTable(site, { game: "domino", settings: { hands: 1000 }, seats })).url,
  );
  const sit = async (seat: number): Promise<void> => {
    const socket = new WebSocket(`${site.replace("http", "ws")}tables`, "tartaria.recall").on(
      "error",
      () => {},
    );
    const send = (message: object): void => socket.send(JSON.stringify(message));
    await once(socket, "open");
    send({ type: "hello", protocol: 1, table, token: String(seat).repeat(26), guest: true });
    send({ type: "sit", id: `sit${seat}`, name: `P${seat}`, seat });
    await new Promise<void>((dealt) => {
      socket.on("message", (text) => {
        const { type, events, now } = JSON.parse(String(text));
        if (type === "refused") throw new Error(`The server refused: ${text}`);
        if (type !== "update" || events.length === 0) return;
        dealt();
        if (events[0].type === "play") listener.told(seat);
        if (!now.turn) return;
        listener.asked(() =>
          send({ type: "move", id: `${now.length}`, seen: now.length, action: now.turn.legal[0] }),
        );
      });
    });
  };
  await Promise.all([0, 1, 2, 3].map(sit));
};
