import { setImmediate } from "node:timers/promises";
import { isTartariaError, TartariaError } from "@tartaria/core";
import { refusal } from "../protocol/refusals.js";
import type { Change, Entry, RequestId } from "../table/entries.js";
import { Table } from "../table/table.js";
import type { ServerContext } from "./context.js";

/** How many entries are applied before other tables get a turn on the thread. */
const ENTRIES_AT_A_TIME = 500;
/** How many of the last entries are remembered, to be stored again if a failover loses them. */
const REMEMBERED = 16;

/** Chooses a change from how a table stands. It is asked again if the log turns out to have grown. */
export type Decision = (table: Table) => Change | undefined;

/** A table's stored log, and the state that it leads to. That state holds only what is on disk. */
export class TableLog {
  readonly id: string;
  readonly table: Table;
  /** Whether this server wrote the last entry. */
  wroteLast = false;
  private readonly context: ServerContext;
  /** The last entries, as they are stored. */
  private readonly recent: string[];
  private isAppending = false;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(context: ServerContext, id: string, table: Table, first: string) {
    this.recent = [first];
    this.context = context;
    this.id = id;
    this.table = table;
  }

  /** Reads a table. Rejects with `unknown-table`, `table-damaged`, `newer-format` or `store-failed`. */
  static async load(context: ServerContext, id: string): Promise<TableLog> {
    const [first, ...rest] = await context.store.read(id, 0);
    if (first === undefined) throw refusal("unknown-table");
    const table = atEntry(0, () => new Table(JSON.parse(first), context.games));
    const log = new TableLog(context, id, table, first);
    await log.applyAll(rest);
    return log;
  }

  /** Whether a log of this length holds anything that this server has not read, and is not writing. */
  lacks(length: number): boolean {
    return length > this.table.length + Number(this.isAppending);
  }

  /** Reads what other servers have appended, unless the table has the given length by then. */
  catchUp(length = Infinity): Promise<unknown> {
    return this.inTurn(async () => this.table.length < length && this.readOn());
  }

  /**
   * Appends the change that a decision makes, and applies it once it is stored.
   *
   * @param request - The request behind it. One that the log has answered changes nothing.
   */
  commit(decision: Decision, request?: RequestId): Promise<void> {
    const askedAt = performance.now();
    return this.inTurn(async () => {
      const { table, context } = this;
      while (request === undefined || !table.hasAnswered(request)) {
        let change: Change | undefined;
        try {
          change = decision(table);
        } catch (error) {
          // The client may have seen more of the log, through another server.
          if (await this.readOn()) continue;
          throw error;
        }
        if (!change) return;
        // Half of a table is kept for the match in play, so that one which starts has room to end.
        const canWait = change.type === "ready" || change.type === "key-replaced";
        const room = context.limits.tableSize / (canWait ? 2 : 1);
        if (table.size >= room) throw refusal("table-full");
        // A spread here takes a thirtieth of a move's time.
        if (await this.append(Object.assign({}, change, { time: Date.now() }, request))) {
          if (change.type !== "action" || change.by === "table") return;
          if (change.by === "person") context.personMovedAt = Date.now();
          return context.notice?.({ type: "moved", ms: performance.now() - askedAt });
        }
        if (!(await this.readOn())) throw refusal("table-lost");
      }
    });
  }

  // Whether the entry was stored. If not, the log is no longer as this server knows it.
  private async append(entry: Entry): Promise<boolean> {
    const { id, table } = this;
    const { store, results, notice } = this.context;
    if (results && table.isDecisive(entry)) await results.expect(id, table);
    const [text, match, began] = [JSON.stringify(entry), table.match, performance.now()];
    this.isAppending = true;
    try {
      if ((await store.append(id, table.length, text, this.recent.at(-1))) === "stale")
        return false;
    } finally {
      this.isAppending = false;
    }
    notice?.({ type: "synced", ms: performance.now() - began });
    this.wroteLast = true;
    this.apply(text, entry);
    if (!match?.ending) return true;
    const { opened, matches } = table;
    const { winners } = match.ending;
    notice?.({ type: "match-ended", table: id, game: opened.game, match: matches.length, winners });
    results?.announce(id, table);
    return true;
  }

  // One thing at a time, so that no decision is made on a state that is about to change.
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  // Whether the store was not as this server knew it. The last entry is read again, to be sure that the rest follow from it.
  private async readOn(isRestored = false): Promise<boolean> {
    const [last, ...entries] = await this.context.store.read(this.id, this.table.length - 1);
    if (last !== this.recent.at(-1)) {
      if (isRestored) throw refusal("table-lost");
      await this.restore();
      return this.readOn(true);
    }
    if (entries.length > 0) this.wroteLast = false;
    await this.applyAll(entries);
    return isRestored || entries.length > 0;
  }

  // A replica that takes over may lack a log's last entries. They are put back, unless others have their places.
  private async restore(): Promise<void> {
    const { id, recent } = this;
    const { store } = this.context;
    const start = this.table.length - recent.length;
    let isSound = recent.length > 1;
    for (const [place, entry] of recent.slice(1).entries()) {
      isSound &&= (await store.append(id, start + place + 1, entry, recent[place])) !== "stale";
    }
    if (isSound) return;
    throw refusal((await store.read(id, 0)).length === 0 ? "table-removed" : "table-lost");
  }

  private async applyAll(entries: readonly string[]): Promise<void> {
    for (const [index, entry] of entries.entries()) {
      this.apply(entry);
      if ((index + 1) % ENTRIES_AT_A_TIME === 0) await setImmediate();
    }
  }

  private apply(text: string, entry?: Entry): void {
    const { table, recent } = this;
    atEntry(table.length, () => table.apply(entry ?? JSON.parse(text)));
    if (recent.push(text) > REMEMBERED) recent.shift();
  }
}

// The engine's own words are kept from the client, since they could name a hidden card or tile.
function atEntry<Result>(position: number, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (isTartariaError(cause) && ["newer-format", "unknown-game"].includes(cause.code))
      throw cause;
    const error = new TartariaError("table-damaged", {
      en: `Entry ${position + 1} of this table's log cannot be played.`,
      es: `La entrada ${position + 1} del registro de esta mesa no se puede jugar.`,
    });
    throw Object.assign(error, { cause });
  }
}
