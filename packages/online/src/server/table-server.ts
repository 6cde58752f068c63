import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { checkOptions } from "@tartaria/core/engine";
import { type WebSocket, WebSocketServer } from "ws";
import { isByLimit, refusal } from "../protocol/refusals.js";
import { newSecret } from "../protocol/secrets.js";
import type { NewTable } from "../table/opening.js";
import {
  describeTable,
  type ListOptions,
  listTables,
  removeTable,
  type TableDescription,
} from "./catalogue.js";
import type { ServerEvent } from "./events.js";
import { type Limits, resolveLimits } from "./limits.js";
import { Lobby } from "./lobby.js";
import type { TableServerOptions, UpgradeRequest } from "./options.js";
import { parseNewTable } from "./parse-message.js";
import { Results } from "./results.js";
import { Rooms } from "./rooms.js";
import { type Services, Session } from "./session.js";
import { Wire } from "./wire.js";

/** A socket that answers no ping for this long is taken for dead. */
const PING_MS = 10_000;

const OPTIONS: readonly (keyof TableServerOptions)[] = [
  "games",
  "store",
  "limits",
  "origins",
  "addressOf",
  "siteOf",
  "identify",
  "allow",
  "onMatchEnd",
  "onEvent",
  "onError",
];

/** Serves tables over WebSockets. All that matters is in its store, so it can be killed at any time. */
export interface TableServer {
  /** Takes over a socket, with the arguments of an HTTP server's `upgrade` event. */
  upgrade(request: UpgradeRequest, socket: object, head: Uint8Array): void;
  /**
   * Opens a table, and resolves to its id. It starts once its seats are taken and someone has come.
   * Rejects with `invalid-table`, or with what a client would be told. `allow` is not asked.
   */
  open(table: NewTable): Promise<{ readonly table: string }>;
  /** The stored tables, the latest to have changed first. */
  list(options?: ListOptions): Promise<TableDescription[]>;
  /** One table, or undefined if there is none with that id. */
  describe(table: string): Promise<TableDescription | undefined>;
  /** Deletes a table, and turns away whoever is at it on any server. Resolves to whether there was one. */
  remove(table: string): Promise<boolean>;
  /** How many tables this server has in memory, and how many sockets are open to it. */
  load(): { readonly tables: number; readonly sockets: number };
  /** Drops every socket, and stops every timer. It leaves the store open. */
  close(): void;
}

/** Makes a server. It reads no table until that is asked for. Throws `invalid-option`. */
export function createTableServer(options: TableServerOptions): TableServer {
  checkOptions(options, OPTIONS);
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
    const address = options.addressOf?.(request) ?? request.socket.remoteAddress ?? "";
    const onRefusal = (code: string): void =>
      services?.context.notice?.({ type: "refused", code, byLimit: isByLimit(code), address });
    // Without a listener, a bad frame would throw and end the process. The socket closes by itself.
    socket.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") onRefusal("too-large");
    });
    socket.on("pong", () => silent.delete(socket));
    const wire = new Wire(socket, onRefusal);
    const open = byAddress.get(address) ?? 0;
    if (!services) return wire.turnAway(refusal("tables-off"));
    if (!isOwnOrigin(request, options.origins)) return wire.turnAway(refusal("wrong-origin"));
    if (open >= limits.socketsPerAddress) return wire.turnAway(refusal("too-many-sockets"));
    byAddress.set(address, open + 1);
    const session = new Session(services, wire, {
      address,
      site: options.siteOf?.(request) ?? null,
      // A closure here would keep every socket's request in memory.
      identify: options.identify?.bind(options, request),
    });
    socket.on("message", (frame) => session.receive(frame as Buffer));
    socket.on("close", () => {
      const left = (byAddress.get(address) ?? 1) - 1;
      if (left > 0) byAddress.set(address, left);
      else byAddress.delete(address);
      session.end();
    });
  };

  const running = (): Services => {
    if (!services) throw refusal("tables-off");
    return services;
  };

  return {
    open: async (table) => ({ table: await running().lobby.openOwn(parseNewTable(table)) }),
    list: async (which) => listTables(running().context, which),
    describe: async (table) => describeTable(running().context, table),
    remove: async (table) => removeTable(running().context, table),
    load: () => ({ tables: services?.rooms.size ?? 0, sockets: sockets.clients.size }),
    upgrade: (request, socket, head) =>
      sockets.handleUpgrade(
        request as IncomingMessage,
        socket as Duplex,
        Buffer.from(head),
        accept,
      ),
    close: () => {
      clearInterval(pings);
      services?.context.results?.close();
      services?.rooms.close();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}

function startServices(options: TableServerOptions, limits: Limits): Services | undefined {
  const { games, store, allow, onMatchEnd: deliver, onEvent, onError: report = () => {} } = options;
  if (!store) return undefined;
  // A listener's own fault must not break off the work that it is told of.
  const notice = (event: ServerEvent): void => {
    try {
      onEvent?.(event);
    } catch (error) {
      report(error);
    }
  };
  const results: Results | undefined =
    deliver && new Results({ outbox: store.outbox, deliver, read: (id) => rooms.read(id), report });
  const [id, startedAt] = [newSecret(), Date.now()];
  const context = {
    id,
    startedAt,
    personMovedAt: 0,
    games,
    store,
    limits,
    report,
    notice: onEvent && notice,
    results,
  };
  const rooms: Rooms = new Rooms(context);
  return { context, rooms, lobby: new Lobby(context), allow };
}

// A browser says whose page is calling, and any page may open a socket. Other clients say nothing.
function isOwnOrigin({ headers }: IncomingMessage, allowed: readonly string[] = []): boolean {
  const { origin, host } = headers;
  return origin === undefined || [`http://${host}`, `https://${host}`, ...allowed].includes(origin);
}
