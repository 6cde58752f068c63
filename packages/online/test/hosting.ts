import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { makeInvitation, openTable, TableClient, type TableOptions } from "@tartaria/online";
import {
  createMemoryStore,
  createTableServer,
  type TableServerOptions,
} from "@tartaria/online/server";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { combat as combatGame } from "../../combat/src/game.js";
import { domino as dominoGame } from "../../domino/src/game.js";

export const firstLegal = { choose: ({ legal }) => legal[0] };
export const domino = {
  ...dominoGame,
  think: (_, turn) => firstLegal.choose(turn),
  linger: undefined,
};
export const combat = { ...combatGame, think: (_, turn) => firstLegal.choose(turn) };

/** A table server on loopback. The test fails if it meets a bug. */
export async function serve(options: Partial<TableServerOptions> = {}, port = 0) {
  const store = options.store ?? createMemoryStore();
  const bugs: unknown[] = [];
  const onError = (error) => error.name === "TartariaError" || bugs.push(error);
  const tables = createTableServer({ games: { domino, combat }, store, onError, ...options });
  const http = createServer().on("upgrade", tables.upgrade).listen(port, "127.0.0.1");
  await once(http, "listening");
  const stop = () => {
    tables.close();
    http.close();
  };
  onTestFinished(() => {
    stop();
    expect(bugs).toEqual([]);
  });
  const bound = (http.address() as AddressInfo).port;
  const site = `http://127.0.0.1:${bound}/`;
  return {
    site,
    store,
    tables,
    stop,
    port: bound,
    /**
     * Opens a table: by default one hand of `draw` for two people. The deal is random, and a hand
     * of `block` can end before both have moved.
     */
    open: (asked: Partial<TableOptions> = {}, host?: string) =>
      openTable(
        site,
        { game: "domino", settings: { rules: "draw", hands: 1 }, seats: [null, null], ...asked },
        host,
      ),
    /** The invitation to a table. */
    link: (table: string) => makeInvitation({ site, table }),
    log: async (table: string) => (await store.read(table, 0)).map((line) => JSON.parse(line)),
  };
}

/** A client that has reached its table. */
export async function visit(url: string, options = {}) {
  const client = new TableClient(url, options);
  onTestFinished(() => client.close());
  await client.until(({ status }) => status === "connected");
  return client;
}

/** A client in the first free seat. */
export async function sit(url: string, name: string, options = {}) {
  const client = await visit(url, options);
  await client.ask({ type: "sit", name });
  return client;
}

/** Seats Ana and Beto, and waits for the first turn. */
export async function startPair(url: string, betosUrl = url) {
  const pair = [await sit(url, "Ana"), await sit(betosUrl, "Beto")];
  await Promise.all(pair.map((one) => one.until(({ mover }) => mover !== null)));
  const [mover, other] = pair[0]!.state.turn ? pair : pair.toReversed();
  return { mover: mover!, other: other!, pair };
}

/** A bare socket, which keeps every frame that it is sent. */
export async function dial(site: string, options = {}, protocols: string[] = []) {
  const socket = new WebSocket(`${site.replace("http", "ws")}tables`, protocols, options);
  onTestFinished(() => socket.terminate());
  const frames: string[] = [];
  socket.on("message", (data) => frames.push(String(data)));
  const closed = once(socket, "close");
  await once(socket, "open");
  const messages = () => frames.map((frame) => JSON.parse(frame));
  const send = (message: unknown) =>
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  const wait = async (fits: (message) => unknown, from = 0) => {
    for (;;) {
      const found = messages().slice(from).find(fits);
      if (found) return found;
      await once(socket, "message");
    }
  };
  /** Sends a message, and resolves to its refusal's code, or else to "done". */
  const ask = async (message) => {
    const from = frames.length;
    send(message);
    const isAnswer = ({ type, now }) =>
      type === "refused" || now?.done?.includes(message.id) || (now && message.type === "hello");
    return (await wait(isAnswer, from)).code ?? "done";
  };
  return { socket, frames, messages, send, wait, ask, closed };
}

/** A server's `identify` for clients that {@link as} has named. */
export const identify = ({ headers }) =>
  headers.authorization
    ? { id: headers.authorization, name: decodeURIComponent(headers["x-name"]) }
    : null;

/** The options of a client who is a user. */
export const as = (id: string, name = id) => ({
  headers: { authorization: id, "x-name": encodeURIComponent(name) },
});

export const code = (value: string) => expect.objectContaining({ code: value });
