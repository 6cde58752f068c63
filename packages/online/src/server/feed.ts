import { ONLOOKER, type TartariaError } from "@tartaria/core";
import type {
  Hello,
  ServerMessage,
  StandIn,
  Standing,
  TableInfo,
  Update,
} from "../protocol/messages.js";
import { makePatch, type ViewPatch } from "../protocol/view-patch.js";
import { revokedToken } from "../table/requests.js";
import type { Table } from "../table/table.js";
import type { TableMatch } from "../table/table-match.js";

/** An onlooker is told of the others when their number has changed by this share, so a crowd gathers in linear time. */
const NOTABLE_CHANGE = 0.25;
/** A view is searched for no more of the latest events than this. */
const MOST_RECALLED = 64;

/** A client's socket, as a feed uses it. */
export interface Outlet {
  /** Whether the client has yet to take much of what it was sent. */
  readonly isBehind: boolean;
  /** Whether it can be sent an event's number in place of that event. */
  readonly recalls: boolean;
  /** Sends a message, and calls back once it has left. */
  send(message: ServerMessage, sent?: () => void): void;
  /** Sends a refusal, and closes. */
  turnAway(error: TartariaError): void;
}

/** A table and its description, which is the same object for as long as it has not changed. */
export interface FeedSource {
  readonly table: Table;
  readonly info: Omit<TableInfo, "onlookers">;
  readonly onlookers: number;
}

/**
 * All that one client is sent of a table. It is the only way out for a game's state, and lets
 * nothing through but that seat's events, its own view and turn, and the replay of a match that is over.
 */
export class Feed {
  /** What the client's seat is kept under. */
  readonly key: string | undefined;
  readonly outlet: Outlet;
  private readonly source: FeedSource;
  /** The match that is being sent, from 1, and how many of its events have been. */
  private match: number;
  private events: number;
  private hasBegun = false;
  private hasEnded = false;
  private sentLength = 0;
  private sentInfo: FeedSource["info"] | undefined;
  private sentOnlookers = 0;
  private readonly wantsViews: boolean;
  private sentView: unknown;
  /** The table's last action when that view was sent. */
  private viewedAt: number | undefined;
  /** The events that have been sent since that view, if the next can name them by number. */
  private lately: unknown[] = [];
  private done: string[] = [];
  private waiting = false;

  constructor(source: FeedSource, outlet: Outlet, key: string | undefined, hello: Hello) {
    this.source = source;
    this.outlet = outlet;
    this.key = key;
    this.wantsViews = hello.views ?? false;
    const { matches, seating } = source.table;
    const latest = seating.revoked.has(key ?? "") ? this.lastPlayed() : matches.length;
    this.match = Math.max(1, hello.match ?? latest);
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
    // Whoever has lost their seat is first sent the matches that they played, for their log.
    const revoked = this.source.table.seating.revoked.get(this.key ?? "");
    if (revoked && this.match + Number(this.hasEnded) > this.lastPlayed()) {
      return this.outlet.turnAway(revokedToken(revoked));
    }
    if (!revoked && !this.hasNews()) return;
    const update = this.nextUpdate(!revoked);
    this.waiting = !update.now || this.outlet.isBehind;
    if (!this.waiting) return this.outlet.send(update);
    this.outlet.send(update, () => {
      this.waiting = false;
      setImmediate(() => this.flush());
    });
  }

  private hasNews(): boolean {
    const { table, info, onlookers } = this.source;
    if (this.sentLength !== table.length || this.sentInfo !== info || this.done.length > 0)
      return true;
    const slack = table.seating.seatOf(this.key) === null ? NOTABLE_CHANGE * onlookers : 0;
    return Math.abs(onlookers - this.sentOnlookers) > slack;
  }

  private nextUpdate(isWelcome: boolean): Update {
    const { matches } = this.source.table;
    if (this.hasEnded && this.match < matches.length) {
      [this.match, this.events, this.hasBegun, this.hasEnded] = [this.match + 1, 0, false, false];
      this.lately = [];
    }
    const match = matches[this.match - 1];
    if (!match) return { type: "update", match: 0, events: [], now: this.standing() };
    const seat = this.seatIn(match);
    const viewpoint = this.hasBegun ? undefined : seat;
    let standIns: StandIn[] | undefined;
    const events = match.events.from(this.events).map((event, index) => {
      const stoodFor = match.standIns.get(this.events + index);
      if (stoodFor !== undefined) {
        standIns = [...(standIns ?? []), { event: this.events + index, seat: stoodFor }];
      }
      return match.game.redact(event, seat ?? ONLOOKER);
    });
    this.events += events.length;
    if (this.sentView !== undefined && this.outlet.recalls) {
      this.lately = this.lately.concat(events).slice(-MOST_RECALLED);
    }
    this.hasBegun = true;
    const hasAll = this.events === match.events.length;
    const { replay, winners } = (hasAll && !this.hasEnded && match.ending) || {};
    if (replay) this.hasEnded = true;
    const now = isWelcome && hasAll && this.match === matches.length ? this.standing() : undefined;
    return { type: "update", match: this.match, viewpoint, events, standIns, replay, winners, now };
  }

  /** The number of the last match in which the client had a seat, or 0. */
  private lastPlayed(): number {
    return this.source.table.matches.findLastIndex((match) => this.seatIn(match) !== null) + 1;
  }

  private seatIn({ roster }: TableMatch): number | null {
    const seat = this.key === undefined ? -1 : roster.findIndex((one) => one?.key === this.key);
    return seat < 0 ? null : seat;
  }

  private standing(): Standing {
    const { table, info, onlookers } = this.source;
    const isKnown = info === this.sentInfo && onlookers === this.sentOnlookers;
    const { length, mover, deadline } = table;
    const seat = table.seating.seatOf(this.key);
    const turn = seat !== null && seat === mover && table.awaited ? table.turn() : undefined;
    const standing: Standing = {
      length,
      seat,
      mover,
      time: deadline === null ? null : Math.max(0, deadline - Date.now()),
      table: isKnown ? undefined : { ...info, onlookers },
      turn: turn && { asked: table.lastAction, ...this.patch(turn.view), legal: turn.legal },
      sight: turn ? undefined : this.sight(),
      done: this.done.length > 0 ? this.done : undefined,
    };
    [this.sentLength, this.sentInfo, this.sentOnlookers, this.done] = [length, info, onlookers, []];
    return standing;
  }

  // The view is that of the seat which the client had in the match, whatever it has now.
  private sight(): ViewPatch | undefined {
    const { matches, lastAction } = this.source.table;
    const match = matches.at(-1);
    if (!this.wantsViews || !match || this.viewedAt === lastAction) return undefined;
    return this.patch(match.game.view(this.seatIn(match) ?? ONLOOKER));
  }

  private patch(view: unknown): ViewPatch {
    const { hosted, lastAction } = this.source.table;
    const { lately, events } = this;
    const patch = makePatch(this.sentView, view, (item) => {
      const place = lately.indexOf(item);
      return place < 0 ? place : events - lately.length + place;
    });
    this.lately = [];
    if (hosted.immutableViews) this.sentView = view;
    this.viewedAt = lastAction;
    return patch;
  }
}
