import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { combat } from "@tartaria/combat/game";
import { isTartariaError, TartariaError } from "@tartaria/core";
import { presets } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { createMemoryStore, createTableServer } from "@tartaria/online/server";
import { WebSocket } from "ws";
import type { Target } from "./case.js";

const TOKEN = "0123456789abcdefghjkmnpqrs";
const OPEN = { type: "open", protocol: 1, game: "domino", host: { name: "Ana", token: TOKEN } };

const SAMPLES = [
  { ...OPEN, seats: [null, "greedy"], settings: { rules: presets.draw, hands: 2 }, clock: 30 },
  { ...OPEN, game: "combat", seats: [null, null], settings: { rules: "tactical" }, public: true },
  { type: "hello", protocol: 1, table: TOKEN, token: TOKEN, guest: true, match: 1, events: 0 },
  { type: "move", id: "a", seen: 3, action: { type: "play", tile: [6, 6], face: null } },
  { type: "sit", id: "a", name: "Beto", seat: 1 },
  { type: "swap", id: "a", seat: 0, other: 1 },
  { type: "seat-bot", id: "a", seat: 1, bot: "greedy" },
  { type: "free", id: "a", seat: 1 },
  { type: "hand-over", id: "a", seat: 1 },
  { type: "resign", id: "a", match: 1 },
  { type: "say", id: "a", phrase: "hello" },
];

/** A client's messages, sent over loopback to a real server by the host of a new table. */
export function tableMessages(): Target {
  const bugs: unknown[] = [];
  const tables = createTableServer({
    games: {
      domino: { ...domino, think: (_, { legal }) => legal[0] ?? { type: "advance" } },
      combat: { ...combat, think: (_, { legal }) => legal[0] ?? { type: "advance" } },
    },
    store: createMemoryStore({ keepMs: 10_000 }),
    limits: { tablesPerAddress: 1e9 },
    onError: (error) => isTartariaError(error) || bugs.push(error),
  });
  const server = createServer().on("upgrade", tables.upgrade).listen(0, "127.0.0.1").unref();
  const listening = once(server, "listening");
  return {
    samples: SAMPLES,
    run: async (input, random) => {
      await listening;
      const socket = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
      // Half of the tables wait for players, and half are in play.
      const seats = random.pick([
        [null, null],
        [null, "greedy"],
      ]);
      try {
        await converse(socket, { ...OPEN, seats, settings: { rules: "block" } }, input);
      } finally {
        socket.terminate();
        // biome-ignore lint/correctness/noUnsafeFinally: a bug matters more than the refusal that hid it.
        if (bugs.length > 0) throw bugs.splice(0)[0];
      }
    },
  };
}

// Resolves when the ping after the input is answered. Rejects with the first refusal.
function converse(socket: WebSocket, opening: object, input: Buffer): Promise<void> {
  const send = (message: object): void => socket.send(JSON.stringify(message));
  return new Promise((resolve, reject) => {
    socket.on("open", () => send(opening)).on("error", reject);
    socket.on("close", (code) =>
      code === 1009 ? resolve() : reject(new Error(`Closed: ${code}`)),
    );
    socket.once("message", (opened) => {
      send({ type: "hello", protocol: 1, table: JSON.parse(String(opened)).table, token: TOKEN });
      socket.send(input);
      send({ type: "ping" });
    });
    socket.on("message", (data) => {
      const { type, code, summary, problems } = JSON.parse(String(data));
      if (type === "pong") resolve();
      if (type === "refused") reject(new TartariaError(code, summary, problems));
    });
  });
}
