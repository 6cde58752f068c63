import { isTartariaError } from "@tartaria/core";
import type { ClientMessage, Hello, Numbered } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { hasResigned } from "../protocol/resignation.js";
import { keyOf, keyOfUser, type User } from "../table/people.js";
import { checkToken, decide } from "../table/requests.js";
import type { ServerContext } from "./context.js";
import { Feed } from "./feed.js";
import type { Lobby } from "./lobby.js";
import { idOf, parseMessage, parseUser, readFrame } from "./parse-message.js";
import type { Room } from "./room.js";
import type { Rooms } from "./rooms.js";
import type { Wire } from "./wire.js";

const SOCKETS_PER_SEAT = 16;
/** While a seat is free, this many guests may look at a table that has all the onlookers it can take. */
const SPARE_PLACES = 16;
const PHRASE_GAP_MS = 2000;
/** A socket that has joined no table by now is closed. */
const GREETING_MS = 30_000;

/** What a client asks of a server: a message of the protocol, and for one that is made at a table, that table's id. */
export type ServerRequest =
  | Extract<ClientMessage, { type: "open" | "list" | "hello" }>
  | (Numbered & { readonly table: string });

/** The parts of a server that its sockets use. */
export interface Services {
  readonly context: ServerContext;
  readonly rooms: Rooms;
  readonly lobby: Lobby;
  readonly allow?: (user: User | null, request: ServerRequest) => boolean | Promise<boolean>;
}

/** Where a socket comes from. */
export interface Caller {
  readonly address: string;
  /** The address that its invitations should have, if not the one that it called. */
  readonly site: string | null;
  /** Asks the product who is calling, on a server that has users. */
  readonly identify?: () => unknown;
}

/** One socket's conversation with the server. Its messages are answered in the order that they came. */
export class Session {
  private readonly services: Services;
  private readonly wire: Wire;
  private readonly caller: Caller;
  private readonly greeting: NodeJS.Timeout;
  private place: { room: Room; feed: Feed; release: () => void } | undefined;
  private queue: Promise<void> = Promise.resolve();
  private second = { startedAt: 0, messages: 0 };
  private spokeAt = 0;
  private user: User | null = null;

  constructor(services: Services, wire: Wire, { identify, ...caller }: Caller) {
    this.services = services;
    this.wire = wire;
    this.caller = caller;
    this.greeting = setTimeout(() => wire.socket.close(), GREETING_MS).unref();
    if (identify) this.queue = this.admit(identify);
  }

  /** Takes a frame from the client. */
  receive(frame: Buffer): void {
    const { messageBytes, messagesPerSecond } = this.services.context.limits;
    if (!this.wire.isOpen) return;
    if (frame.length > messageBytes) return this.wire.turnAway(refusal("too-large"));
    const value = readFrame(frame.toString());
    const excess = this.countMessage() - messagesPerSecond;
    if (excess > 0) {
      // A client that takes no notice of its refusals loses its socket.
      return this.fail(refusal("too-fast"), excess > messagesPerSecond ? undefined : idOf(value));
    }
    this.queue = this.queue
      .then(() => (this.wire.isOpen ? this.answer(parseMessage(value)) : undefined))
      .catch((error: unknown) => this.fail(error, idOf(value)));
  }

  /** Lets go of all that it held, once the socket has closed. */
  end(): void {
    clearTimeout(this.greeting);
    this.place?.room.leave(this.place.feed);
    this.place?.release();
    this.place = undefined;
  }

  // Nothing more is read from the socket until it is known whose it is.
  private async admit(identify: () => unknown): Promise<void> {
    const { socket } = this.wire;
    socket.pause();
    try {
      this.user = await this.consult(async () => parseUser(await identify()));
      if (!this.user) throw refusal("not-identified");
    } catch (error) {
      this.fail(error, undefined);
    } finally {
      socket.resume();
    }
  }

  // The product's code may fail for a moment, as when its database is away. Its words stay on the server.
  private async consult<Answer>(ask: () => Answer): Promise<Awaited<Answer>> {
    try {
      return await ask();
    } catch (error) {
      this.services.context.report(error);
      throw refusal("check-failed");
    }
  }

  private async permit(request: ServerRequest): Promise<void> {
    const { allow } = this.services;
    if (allow && !(await this.consult(() => allow(this.user, request))))
      throw refusal("not-allowed");
  }

  private countMessage(): number {
    const now = performance.now();
    if (now - this.second.startedAt >= 1000) this.second = { startedAt: now, messages: 0 };
    return ++this.second.messages;
  }

  private fail(error: unknown, id: string | undefined): void {
    if (!isTartariaError(error) || ["store-failed", "table-damaged"].includes(error.code)) {
      this.services.context.report(error);
    }
    const told = isTartariaError(error) ? error : refusal("server-error");
    if (id === undefined) this.wire.turnAway(told);
    else this.wire.refuse(told, id);
  }

  private async answer(message: ClientMessage): Promise<void> {
    const { wire, caller, services } = this;
    switch (message.type) {
      case "ping":
        return wire.send({ type: "pong" });
      case "list":
        await this.permit(message);
        return wire.send({ type: "tables", tables: await services.lobby.list() });
      case "open": {
        await this.permit(message);
        const table = await services.lobby.open(message, caller.address, this.user);
        return wire.send({ type: "opened", table, site: caller.site });
      }
      case "hello":
        await this.permit(message);
        return this.join(message);
      default:
        return this.ask(message);
    }
  }

  private async join(hello: Hello): Promise<void> {
    if (this.place) throw refusal("out-of-order");
    const { room, release } = await this.services.rooms.borrow(hello.table);
    try {
      // What was appended between reading the table and watching it came with no notification.
      await room.catchUp();
      const key = await recognize(room, hello, this.user);
      const feed = new Feed(room, this.wire, key, hello);
      if (feed.isAhead) throw refusal("table-lost");
      this.makeSpace(room, key);
      if (!this.wire.isOpen) return release();
      clearTimeout(this.greeting);
      this.place = { room, feed, release };
      this.wire.send({ type: "welcome", site: this.caller.site });
      room.enter(feed);
    } catch (error) {
      if (!this.place) release();
      throw error;
    }
  }

  private makeSpace(room: Room, key: string | undefined): void {
    const { seating } = room.table;
    if (seating.seatOf(key) !== null || seating.revoked.has(key ?? "")) {
      const own = [...room.feeds].filter((feed) => feed.key === key);
      if (own.length >= SOCKETS_PER_SEAT) throw refusal("too-many-sockets");
      return;
    }
    const excess = room.onlookers - this.services.context.limits.onlookers;
    if (excess < 0) return;
    if (key === undefined || !seating.seats.includes(null)) throw refusal("too-many-onlookers");
    if (excess < SPARE_PLACES) return;
    // No crowd can keep a guest from a free seat: whoever has held a spare place longest gives it up.
    const idle = [...room.feeds]
      .filter((feed) => seating.seatOf(feed.key) === null)
      .at(-SPARE_PLACES);
    idle?.outlet.turnAway(refusal("too-many-onlookers"));
    if (idle) room.leave(idle);
  }

  private async ask(request: Numbered): Promise<void> {
    if (!this.place) throw refusal("out-of-order");
    const { room, feed } = this.place;
    // What was allowed and done is not refused when it is sent again.
    if (this.services.allow && (request.type === "say" || !room.hasAnswered(request.id, feed))) {
      await this.permit({ ...request, table: room.log.id });
    }
    if (request.type !== "say") {
      const asker = { key: feed.key, user: this.user, isConnected: room.isConnected };
      return room.commit((table) => decide(table, request, asker), { id: request.id, feed });
    }
    const seat = room.table.seating.seatOf(feed.key);
    if (seat === null) throw refusal("not-seated");
    if (Date.now() - this.spokeAt < PHRASE_GAP_MS) throw refusal("too-chatty");
    this.spokeAt = Date.now();
    room.say(seat, request.phrase);
    feed.acknowledge(request.id);
    feed.flush();
  }
}

// The key of whoever says hello. A person who was away is then back, unless they have resigned.
async function recognize(room: Room, hello: Hello, user: User | null): Promise<string | undefined> {
  let key = hello.token === undefined ? undefined : keyOf(hello.token);
  if (user) {
    // A seat that was taken before the server knew its users still belongs to its token.
    const { seating } = room.table;
    const hasOldSeat = seating.seatOf(key) !== null && seating.seatOf(keyOfUser(user)) === null;
    if (!hasOldSeat) key = keyOfUser(user);
  } else if (key !== undefined) await admitToken(room, key, hello);
  await room.commit(({ seating }) => {
    const seat = seating.seatOf(key);
    const one = seating.seats[seat ?? -1];
    return seat !== null && one?.away && !hasResigned(one) ? { type: "returned", seat } : undefined;
  });
  return key;
}

// Checks a token, after passing it the seat of a private link. One that has lost its seat is turned away by its feed.
function admitToken(room: Room, key: string, { guest, replaces }: Hello): Promise<void> {
  return room.commit((table) => {
    const { seating } = table;
    const isNew = seating.seatOf(key) === null && !seating.revoked.has(key);
    if (isNew && replaces !== undefined) {
      return { type: "key-replaced", seat: checkToken(table, keyOf(replaces)), key };
    }
    if (isNew && !guest) throw refusal("wrong-token");
    return undefined;
  });
}
