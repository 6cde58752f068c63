import { ONLOOKER, type TartariaError } from "@tartaria/core";
import type { Hello, ServerMessage, Standing, TableInfo, Update } from "../protocol/messages.js";
import { makePatch } from "../protocol/view-patch.js";
import { revokedToken } from "../table/requests.js";
import type { Table, TableMatch } from "../table/table.js";

const EVENTS_IN_AN_UPDATE = 500;

/** A client's socket, as a feed uses it. */
export interface Outlet {
  /** Whether the client has yet to take much of what it was sent. */
  readonly isBehind: boolean;
  /** Sends a message, and calls back once it has left. */
  send(message: ServerMessage, sent?: () => void): void;
  /** Sends a refusal, and closes. */
  turnAway(error: TartariaError): void;
}

/** A table and its description, which is the same object for as long as it has not changed. */
export interface FeedSource {
  readonly table: Table;
  readonly info: TableInfo;
}

/**
 * All that one client is sent of a table. It is the only way out for a game's state, and lets
 * nothing through but that seat's events, its own turn, and the replay of a match that is over.
 */
export class Feed {
  /** The hash of the client's token. */
  readonly key: string | undefined;
  readonly outlet: Outlet;
  private readonly source: FeedSource;
  /** The match that is being sent, from 1, and how many of its events have been. */
  private match: number;
  private events: number;
  private hasBegun = false;
  private hasEnded = false;
  private sentLength = 0;
  private sentInfo: TableInfo | undefined;
  private sentView: unknown;
  private done: string[] = [];
  private waiting = false;

  constructor(source: FeedSource, outlet: Outlet, key: string | undefined, hello: Hello) {
    this.source = source;
    this.outlet = outlet;
    this.key = key;
    this.match = Math.max(1, hello.match ?? source.table.matches.length);
    this.events = hello.events ?? 0;
  }

  /** Whether the client claims to have seen more than the table holds. */
  get isAhead(): boolean {
    const { matches } = this.source.table;
    const held = matches[this.match - 1]?.events.length ?? 0;
    return this.match > matches.length + 1 || this.events > held;
  }

  /** Has the next update say that a request is done. So no answer outruns its result. */
  acknowledge(id: string): void {
    this.done.push(id);
  }

  /** Sends whatever is new. A long past, or a slow reader, is served a part at a time. */
  flush(): void {
    if (this.waiting) return;
    const { table, info } = this.source;
    const revoked = table.seating.revoked.get(this.key ?? "");
    if (revoked) return this.outlet.turnAway(revokedToken(revoked));
    const isCurrent = this.sentLength === table.length && this.sentInfo === info;
    if (isCurrent && this.done.length === 0) return;
    const update = this.nextUpdate();
    this.waiting = !update.now || this.outlet.isBehind;
    if (!this.waiting) return this.outlet.send(update);
    this.outlet.send(update, () => {
      this.waiting = false;
      setImmediate(() => this.flush());
    });
  }

  private nextUpdate(): Update {
    const { matches } = this.source.table;
    if (this.hasEnded && this.match < matches.length) {
      [this.match, this.events, this.hasBegun, this.hasEnded] = [this.match + 1, 0, false, false];
    }
    const match = matches[this.match - 1];
    if (!match) return { type: "update", match: 0, events: [], now: this.standing() };
    const seat = this.seatIn(match);
    const viewpoint = this.hasBegun ? undefined : seat;
    const events = match.events
      .slice(this.events, this.events + EVENTS_IN_AN_UPDATE)
      .map((event) => match.game.redact(event, seat ?? ONLOOKER));
    this.events += events.length;
    this.hasBegun = true;
    const hasAll = this.events === match.events.length;
    const replay = hasAll && !this.hasEnded ? match.replay : undefined;
    if (replay) this.hasEnded = true;
    const now = hasAll && this.match === matches.length ? this.standing() : undefined;
    return { type: "update", match: this.match, viewpoint, events, replay, now };
  }

  private seatIn({ roster }: TableMatch): number | null {
    const seat = this.key === undefined ? -1 : roster.findIndex((one) => one?.key === this.key);
    return seat < 0 ? null : seat;
  }

  private standing(): Standing {
    const { table, info } = this.source;
    const { length, mover, deadline } = table;
    const seat = table.seating.seatOf(this.key);
    const turn = seat !== null && seat === mover && table.awaited ? table.turn() : undefined;
    const standing: Standing = {
      length,
      seat,
      mover,
      time: deadline === null ? null : Math.max(0, deadline - Date.now()),
      table: info === this.sentInfo ? undefined : info,
      turn: turn && {
        asked: table.lastAction,
        ...makePatch(this.sentView, turn.view),
        legal: turn.legal,
      },
      done: this.done.length > 0 ? this.done : undefined,
    };
    if (turn && table.hosted.immutableViews) this.sentView = turn.view;
    [this.sentLength, this.sentInfo, this.done] = [length, info, []];
    return standing;
  }
}
