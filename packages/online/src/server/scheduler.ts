import { isTartariaError, type TartariaError } from "@tartaria/core";
import type { TableInfo } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { newSecretSeed } from "../protocol/secrets.js";
import type { Change } from "../table/entries.js";
import { findLegal } from "../table/requests.js";
import type { Table } from "../table/table.js";
import type { ServerContext } from "./context.js";
import type { Decision, TableLog } from "./table-log.js";

/** A bot that stands in for a person waits this long, or the match could end before they are back. */
const STAND_IN_MS = 1000;
/** The server that wrote the last entry takes the next step. Another does, if it has not by now. */
const BACKUP_MS = 1500;
/** People are taken to be playing at a server for this long after one of them has moved. */
const BUSY_MS = 1000;
/** Meanwhile, a table waits between its steps once it has taken too many, or thought too long, with no person's move. */
const MANY_STEPS = { most: 100, gapMs: 200 };
const LONG_THOUGHT = { mostMs: 1000, gapMs: 1000 };
const RETRY_MS = 1000;
/** A rematch waits this long for someone who is not connected, in case they are only reloading. */
const RELOAD_MS = 3000;
/** A deadline that is found this long past was not being watched: the server slept, or all had gone. */
const UNWATCHED_MS = 5000;

/** Works out what the table does next, or that it can do nothing yet. */
type Step = () => Change | undefined | Promise<Change>;

/** What a scheduler needs of its room. */
export interface ScheduledRoom {
  readonly log: TableLog;
  commit(decision: Decision): Promise<void>;
  isConnected(key: string): boolean;
  /** Tells everyone why the table cannot go on, or that it can again. */
  showFault(fault: TableInfo["fault"]): void;
  /** Whether a player's own server has not been heard from since a time. If so, it is asked. */
  awaitsWordOf(key: string, since: number): boolean;
}

/** Takes the steps that no person does: it starts a match, deals, moves the bots and calls time. */
export class Scheduler {
  private readonly context: ServerContext;
  private readonly room: ScheduledRoom;
  private timer: NodeJS.Timeout | undefined;
  /** The length of the log that the timer or the step in progress is for. */
  private plannedFor: number | undefined;
  /** When the mover was last kept from the table by no fault of theirs. */
  private outageAt: number;
  /** Since when a rematch has waited only for people who are not connected. */
  private desertedAt: number | undefined;
  /** How long the table's bots have taken since a person last moved. */
  private thoughtMs = 0;

  constructor(context: ServerContext, room: ScheduledRoom) {
    this.context = context;
    this.room = room;
    this.outageAt = context.startedAt;
  }

  /** Arranges the table's next step, if the log has grown since the last was arranged. */
  plan(): void {
    const { table, wroteLast } = this.room.log;
    if (this.plannedFor === table.length) return;
    this.stop();
    this.plannedFor = table.length;
    if (!table.wantsMatch) this.desertedAt = undefined;
    const { deadline } = table;
    // Whoever wrote a table's first entry need not have it in memory, so nobody waits for them.
    const backup = wroteLast || table.length === 1 ? 0 : BACKUP_MS;
    const wait = backup + this.gap(table);
    if (deadline !== null) {
      const lostTime = this.outageAt > table.clock.setAt;
      const due = lostTime ? this.outageAt + RETRY_MS : deadline;
      this.after(due - Date.now(), () => this.watchClock(table, deadline));
    } else if (table.wantsMatch) this.after(backup, () => this.gather(table));
    else if (table.game && table.mover === null) this.after(wait, () => advance(table));
    else if (table.game && !table.awaited) {
      const seat = table.mover ?? -1;
      const standsIn = table.seating.seats[seat]?.away && !table.match?.hasConceded(seat);
      this.after(wait + (standsIn ? STAND_IN_MS : 0), () => this.moveBot(table));
    }
  }

  /** Notes that a server or the store has been out of reach, so that the clock starts again. */
  noteOutage(): void {
    this.outageAt = Date.now();
    if (this.room.log.table.deadline !== null) this.stop();
  }

  /** Takes no step until the next {@link plan}. */
  stop(): void {
    clearTimeout(this.timer);
    this.plannedFor = undefined;
  }

  // Bots alone would take all the time that a server has, and people's moves would wait for them.
  private gap({ unattended }: Table): number {
    if (unattended === 0) this.thoughtMs = 0;
    if (Date.now() - this.context.personMovedAt > BUSY_MS) return 0;
    if (this.thoughtMs > LONG_THOUGHT.mostMs) return LONG_THOUGHT.gapMs;
    return unattended > MANY_STEPS.most ? MANY_STEPS.gapMs : 0;
  }

  // A step is dropped if the log grows before it is stored. One that comes to nothing is tried again.
  private after(delay: number, step: Step): void {
    const { table } = this.room.log;
    const { length } = table;
    const take = async (): Promise<void> => {
      if (this.plannedFor !== length || table.length !== length) return;
      try {
        const change = await this.attempt(step);
        await this.room.commit(() => (table.length === length ? change : undefined));
      } catch (error) {
        // The room has dealt with it. Only the store's failure can pass.
        if (!isTartariaError(error)) return this.context.report(error);
        if (error.code !== "store-failed") return;
      }
      const isStillDue = this.plannedFor === length && table.length === length;
      if (isStillDue) this.after(RETRY_MS, step);
    };
    clearTimeout(this.timer);
    if (delay > 0) this.timer = setTimeout(take, delay);
    else setImmediate(take);
  }

  // A game that throws must not leave its players waiting without a word.
  private async attempt(step: Step): Promise<Change | undefined> {
    try {
      const change = await step();
      this.room.showFault(null);
      return change;
    } catch (error) {
      this.context.report(error);
      // In mid-match, an engine's words could name something hidden.
      const isSafe = isTartariaError(error) && !this.room.log.table.game;
      this.room.showFault(faultOf(isSafe ? error : refusal("server-error")));
      return undefined;
    }
  }

  // A rematch waits for everyone who is at the table. A bot plays for those who have gone.
  // It waits for a user in any case, since their results count.
  private gather(table: Table): Change | undefined {
    const { seats } = table.seating;
    const undecided = table.stage === "over" ? seats.filter((one) => one?.key && !one.ready) : [];
    if (undecided.some((one) => one?.user !== undefined || this.room.isConnected(one?.key ?? ""))) {
      this.desertedAt = undefined;
      return undefined;
    }
    const gone = undecided.find((one) => !one?.away);
    if (!gone) return startMatch(table);
    this.desertedAt ??= Date.now();
    const hasWaited = Date.now() - this.desertedAt >= RELOAD_MS;
    return hasWaited ? { type: "handed-over", seat: seats.indexOf(gone) } : undefined;
  }

  private watchClock(table: Table, deadline: number): Change | undefined {
    const late = Date.now() - deadline;
    if (this.outageAt > table.clock.setAt || late > UNWATCHED_MS)
      return { type: "clock-restarted" };
    if (this.room.awaitsWordOf(table.awaited?.key ?? "", deadline)) return undefined;
    return { type: "timed-out", seat: table.mover ?? 0 };
  }

  private async moveBot(table: Table): Promise<Change> {
    const { hosted, seating, opened } = table;
    const turn = table.turn();
    const bot = seating.seats[turn?.seat ?? -1]?.bot ?? hosted.bots(opened.settings)[0];
    const legal = turn?.legal ?? [];
    // The gap alone would free no processor, since the next table's bot would think all through it.
    const isHurried = this.gap(table) > 0;
    const began = performance.now();
    let chosen: unknown;
    try {
      if (turn && bot !== undefined) chosen = await hosted.think(bot, turn, isHurried);
    } catch (error) {
      this.context.report(error);
    }
    const ms = performance.now() - began;
    this.thoughtMs += ms;
    this.context.notice?.({ type: "thought", ms });
    return { type: "action", by: "bot", action: findLegal(legal, chosen) ?? legal[0] };
  }
}

function faultOf(error: TartariaError): TableInfo["fault"] {
  return { code: error.code, summary: { en: error.describe("en"), es: error.describe("es") } };
}

function startMatch(table: Table): Change {
  const match = table.hosted.start(table.opened.settings, table.names(), newSecretSeed());
  return { type: "started", setup: match.snapshot().setup };
}

function advance({ hosted, game }: Table): Change {
  const action = (game && hosted.advance?.(game)) ?? { type: "advance" };
  return { type: "action", by: "table", action };
}
