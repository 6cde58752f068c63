import { isDeepStrictEqual } from "node:util";
import { isTartariaError, type TartariaError } from "@tartaria/core";
import type { Listing, TableInfo } from "../protocol/messages.js";
import type { Phrase } from "../protocol/phrases.js";
import type { TableWatcher } from "../stores/store.js";
import { describeSeats } from "../table/description.js";
import type { Table } from "../table/table.js";
import type { ServerContext } from "./context.js";
import type { Feed, FeedSource } from "./feed.js";
import { HEARTBEAT_MS, type Headcount, Presence } from "./presence.js";
import { type ScheduledRoom, Scheduler } from "./scheduler.js";
import type { Decision, TableLog } from "./table-log.js";

/** What servers tell each other of a table, outside its log. `ask` wants a headcount back. */
type Note =
  | (Headcount & { readonly ask: boolean })
  | { readonly server: string; readonly seat: number; readonly phrase: Phrase };

/** How a table is described to its clients, as of one of its revisions. */
interface Description extends Omit<FeedSource, "table"> {
  readonly revision: number;
}

/** Enough of a key to tell one client's requests from another's. */
const SENDER_LENGTH = 8;

/** After one of these the state in memory cannot be trusted, so the room is given up. */
const FATAL = ["table-lost", "table-removed", "table-damaged", "newer-format"];

/** A table while this server has it in memory, with the clients that are at it. */
export class Room implements FeedSource, ScheduledRoom, TableWatcher {
  readonly log: TableLog;
  readonly feeds = new Set<Feed>();
  private readonly context: ServerContext;
  private readonly onFatal: () => void;
  private readonly presence = new Presence();
  private readonly scheduler: Scheduler;
  private readonly heartbeat: NodeJS.Timeout;
  private described: Description | undefined;
  private fault: TableInfo["fault"] = null;
  private isClosed = false;

  constructor(context: ServerContext, log: TableLog, onFatal: () => void) {
    this.context = context;
    this.log = log;
    this.onFatal = onFatal;
    this.scheduler = new Scheduler(context, this);
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  }

  get table(): Table {
    return this.log.table;
  }

  get info(): FeedSource["info"] {
    return this.description().info;
  }

  get onlookers(): number {
    return this.description().onlookers;
  }

  /** Whether a player is connected, to this server or another. */
  readonly isConnected = (key: string): boolean =>
    [...this.feeds].some((feed) => feed.key === key) || this.presence.has(key);

  enter(feed: Feed): void {
    this.feeds.add(feed);
    this.tellHeadcount(this.feeds.size === 1);
    this.refresh();
  }

  leave(feed: Feed): void {
    if (!this.feeds.delete(feed)) return;
    this.tellHeadcount();
    this.refresh();
  }

  /** Whether the log holds the answer to a client's request. */
  hasAnswered(id: string, feed: Feed): boolean {
    return this.table.hasAnswered({ id, sender: senderOf(feed) });
  }

  /** Commits a decision, and shows everyone what came of it. The asker's update acknowledges it. */
  async commit(decision: Decision, asked?: { id: string; feed: Feed }): Promise<void> {
    await this.thenShow(async () => {
      await this.log.commit(decision, asked && { id: asked.id, sender: senderOf(asked.feed) });
      asked?.feed.acknowledge(asked.id);
    }).catch((error: TartariaError) => {
      // With nobody to refuse, the table would stop without a word.
      if (!asked && error.code === "table-full") this.giveUp(error);
      throw error;
    });
  }

  /** Reads the log to its end, and shows everyone what was new. */
  catchUp(length?: number): Promise<void> {
    return this.thenShow(() => this.log.catchUp(length));
  }

  /** Passes a player's phrase to everyone at the table. */
  say(seat: number, phrase: Phrase): void {
    const note: Note = { server: this.context.id, seat, phrase };
    this.hear(note);
    this.tell(note);
  }

  showFault(fault: TableInfo["fault"]): void {
    if (fault === this.fault) return;
    this.fault = fault;
    this.refresh();
  }

  awaitsWordOf(key: string, since: number): boolean {
    const awaits = this.presence.isUnconfirmed(key, since);
    if (awaits) this.tellHeadcount(true);
    return awaits;
  }

  grown(length: number): void {
    // What cannot be read now is read at the next heartbeat.
    if (this.log.lacks(length)) this.catchUp(length).catch(() => {});
  }

  told(text: string): void {
    const note = JSON.parse(text) as Note;
    if (note.server !== this.context.id) this.hear(note);
  }

  resumed(): void {
    this.scheduler.noteOutage();
    this.checkIn(true);
  }

  /** Stops all its timers. With an error, its clients are turned away. */
  close(error?: TartariaError): void {
    const feeds = [...this.feeds];
    this.feeds.clear();
    this.isClosed = true;
    this.scheduler.stop();
    clearInterval(this.heartbeat);
    if (error) for (const feed of feeds) feed.outlet.turnAway(error);
  }

  private async thenShow(work: () => Promise<unknown>): Promise<void> {
    const { revision } = this.table;
    try {
      await work();
    } catch (error) {
      if (isTartariaError(error)) this.noteFailure(error);
      throw error;
    } finally {
      // Taking a seat turns an onlooker into a player.
      if (this.table.revision !== revision) this.tellHeadcount();
      this.show();
    }
  }

  private noteFailure(error: TartariaError): void {
    if (error.code === "store-failed") {
      this.context.report(error);
      this.scheduler.noteOutage();
    } else if (FATAL.includes(error.code)) this.giveUp(error);
  }

  private giveUp(error: TartariaError): void {
    if (error.code !== "table-removed") this.context.report(error);
    this.close(error);
    this.onFatal();
  }

  // A table that nobody is at stands still, and costs nothing, unless its match is left to the bots.
  private show(): void {
    for (const feed of this.feeds) feed.flush();
    const goesOn = this.feeds.size > 0 || (!this.isClosed && this.table.match?.isDeserted);
    if (goesOn) this.scheduler.plan();
    else this.scheduler.stop();
  }

  // After a change that the log knows nothing of, such as in who is connected.
  private refresh(): void {
    const [old, fresh] = [this.described?.info, this.describe()];
    this.described = old && isDeepStrictEqual(old, fresh.info) ? { ...fresh, info: old } : fresh;
    this.show();
  }

  private description(): Description {
    if (this.described?.revision !== this.table.revision) this.described = this.describe();
    return this.described;
  }

  private hear(note: Note): void {
    if ("phrase" in note) {
      const { seat, phrase } = note;
      for (const feed of this.feeds) feed.outlet.send({ type: "said", seat, phrase });
      return;
    }
    this.presence.hear(note);
    if (note.ask) this.tellHeadcount();
    this.refresh();
  }

  private beat(): void {
    const cutOff = this.presence.dropSilent();
    if (cutOff.includes(this.table.awaited?.key ?? "")) this.scheduler.noteOutage();
    if (cutOff.length > 0) this.refresh();
    if (this.feeds.size > 0) this.checkIn();
  }

  // No message tells of a failover, or of a file that was deleted, so the log itself is asked.
  private checkIn(ask = false): void {
    const tell = (): void => void (this.isClosed || this.tellHeadcount(ask));
    this.catchUp().then(tell, tell);
  }

  private headcount(): Headcount {
    const keys = [...this.feeds].flatMap(({ key }) =>
      key !== undefined && this.table.seating.seatOf(key) !== null ? [key] : [],
    );
    return { server: this.context.id, keys, onlookers: this.feeds.size - keys.length };
  }

  private tellHeadcount(ask = false): void {
    this.tell({ ...this.headcount(), ask });
    if (!this.table.opened.public || this.feeds.size === 0) return;
    const { game, settings, stage, clock, seats } = this.info;
    const names = seats.map(({ name }) => name);
    const listing: Listing = { table: this.log.id, game, settings, stage, clock, names };
    this.context.store.advertise(this.log.id, JSON.stringify(listing));
  }

  private tell(note: Note): void {
    this.context.store.tell(this.log.id, JSON.stringify(note));
  }

  private describe(): Description {
    const { table } = this;
    const { game, settings, clock } = table.opened;
    const seats = describeSeats(table).map((info, seat) => {
      const key = table.seating.seats[seat]?.key;
      return { ...info, connected: key !== undefined && this.isConnected(key) };
    });
    const info = {
      game,
      settings,
      stage: table.stage,
      seats,
      host: table.seating.hostSeat,
      bots: table.hosted.bots(settings),
      clock,
      public: table.opened.public,
      fault: this.fault,
    };
    const onlookers = this.headcount().onlookers + this.presence.onlookers;
    return { revision: table.revision, info, onlookers };
  }
}

function senderOf({ key = "" }: Feed): string {
  return key.slice(0, SENDER_LENGTH);
}
