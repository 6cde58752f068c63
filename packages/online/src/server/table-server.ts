import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { checkOptions } from "@tartaria/core/engine";
import { type WebSocket, WebSocketServer } from "ws";
import { refusal } from "../protocol/refusals.js";
import { newSecret } from "../protocol/secrets.js";
import type { TableStore } from "../stores/store.js";
import type { HostedGames } from "../table/hosted-game.js";
import { type Limits, resolveLimits } from "./limits.js";
import { Lobby } from "./lobby.js";
import { Rooms } from "./rooms.js";
import { type Services, Session } from "./session.js";
import { Wire } from "./wire.js";

/** A socket that answers no ping for this long is taken for dead. */
const PING_MS = 10_000;

/** The parts of Node's `IncomingMessage` that a server reads. Its types then compile without Node's. */
export interface UpgradeRequest {
  /** Its headers, by their names in small letters. */
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  /** Its connection. */
  readonly socket: { readonly remoteAddress?: string | undefined };
}

/** What a table server is made of. */
export interface TableServerOptions {
  /** The games that it hosts, by name. */
  readonly games: HostedGames;
  /** Where its tables are kept. With null, every client is told that tables are off. */
  readonly store: TableStore | null;
  /** Limits to use in place of the defaults. */
  readonly limits?: Partial<Limits>;
  /** The origins whose pages may connect, besides the one that a request itself is for. */
  readonly origins?: readonly string[];
  /** The address that limits are counted against; by default the socket's. Behind a proxy, set it. */
  addressOf?(request: UpgradeRequest): string;
  /** The site that a client's invitations should name, if not the one that it called. */
  siteOf?(request: UpgradeRequest): string | undefined;
  /** Hears of each failure of the store, a bot or the server itself. No error holds a token. */
  readonly onError?: (error: unknown) => void;
}

/** Serves tables over WebSockets. All that matters is in its store, so it can be killed at any time. */
export interface TableServer {
  /** Takes over a socket, with the arguments of an HTTP server's `upgrade` event. */
  upgrade(request: UpgradeRequest, socket: object, head: Uint8Array): void;
  /** Drops every socket, and stops every timer. It leaves the store open. */
  close(): void;
}

/** Makes a server. It reads nothing from the store until a client asks. Throws `invalid-option`. */
export function createTableServer(options: TableServerOptions): TableServer {
  checkOptions(options, ["games", "store", "limits", "origins", "addressOf", "siteOf", "onError"]);
  const limits = resolveLimits(options.limits);
  const services = startServices(options, limits);
  // Up to this size a frame gets a refusal in words. A larger one is not even read.
  const maxPayload = 4 * limits.messageBytes;
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  const byAddress = new Map<string, number>();
  const silent = new WeakSet<WebSocket>();

  const pings = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      socket.ping();
    }
  }, PING_MS).unref();

  const accept = (socket: WebSocket, request: IncomingMessage): void => {
    // Without a listener, a bad frame would throw and end the process. The socket closes by itself.
    socket.on("error", () => {}).on("pong", () => silent.delete(socket));
    const wire = new Wire(socket);
    const address = options.addressOf?.(request) ?? request.socket.remoteAddress ?? "";
    const open = byAddress.get(address) ?? 0;
    if (!services) return wire.turnAway(refusal("tables-off"));
    if (!isOwnOrigin(request, options.origins)) return wire.turnAway(refusal("wrong-origin"));
    if (open >= limits.socketsPerAddress) return wire.turnAway(refusal("too-many-sockets"));
    byAddress.set(address, open + 1);
    const session = new Session(services, wire, {
      address,
      site: options.siteOf?.(request) ?? null,
    });
    socket.on("message", (frame) => session.receive(frame as Buffer));
    socket.on("close", () => {
      const left = (byAddress.get(address) ?? 1) - 1;
      if (left > 0) byAddress.set(address, left);
      else byAddress.delete(address);
      session.end();
    });
  };

  return {
    upgrade: (request, socket, head) =>
      sockets.handleUpgrade(
        request as IncomingMessage,
        socket as Duplex,
        Buffer.from(head),
        accept,
      ),
    close: () => {
      clearInterval(pings);
      services?.rooms.close();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}

function startServices(
  { games, store, onError = () => {} }: TableServerOptions,
  limits: Limits,
): Services | undefined {
  if (!store) return undefined;
  const context = { id: newSecret(), startedAt: Date.now(), games, store, limits, report: onError };
  return { context, rooms: new Rooms(context), lobby: new Lobby(context) };
}

// A browser says whose page is calling, and any page may open a socket. Other clients say nothing.
function isOwnOrigin({ headers }: IncomingMessage, allowed: readonly string[] = []): boolean {
  const { origin, host } = headers;
  return origin === undefined || [`http://${host}`, `https://${host}`, ...allowed].includes(origin);
}
