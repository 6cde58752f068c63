// The least that a durable server can do: sync each message to its table's file, and pass it to four sockets.
import { once } from "node:events";
import { fdatasync, openSync, writeSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocket, WebSocketServer } from "ws";
import type { Seater } from "../online/load.js";

/** Listens on loopback, and resolves to the port. A socket's path names its table. */
export async function serveRelay(folder: string): Promise<number> {
  const tables = new Map<string, { file: number; sockets: WebSocket[] }>();
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, { url = "" }) => {
    const table = tables.get(url) ?? { file: openSync(join(folder, url), "a"), sockets: [] };
    tables.set(url, table);
    table.sockets.push(socket);
    socket.on("message", (message) => {
      writeSync(table.file, `${message}\n`);
      fdatasync(table.file, () => {
        for (const seat of table.sockets) seat.send(message, { binary: false });
      });
    });
  });
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

/** Four sockets that take turns to send the relay a move. */
export const sitAtRelay: Seater = async (site, listener) => {
  const address = `${site.replace("http", "ws")}${crypto.randomUUID()}`;
  const sockets = [0, 1, 2, 3].map(() => new WebSocket(address));
  const action = { type: "play", tile: [3, 6], head: 6, face: 6, index: 0 };
  const offer = (seen: number): void =>
    listener.asked(() =>
      sockets[seen % 4]?.send(JSON.stringify({ type: "move", id: `${seen}`, seen, action })),
    );
  for (const [seat, socket] of sockets.entries()) {
    socket.on("error", () => {});
    socket.on("message", (message) => {
      const next = JSON.parse(String(message)).seen + 1;
      listener.told(seat);
      if (next % 4 === seat) offer(next);
    });
  }
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  offer(0);
};
