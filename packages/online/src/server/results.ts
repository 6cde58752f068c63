// Before the entry that ends a match is stored, a reminder of it is put in the store's outbox. So no
// match ends without one, whenever its server is killed. The reminder is then given the result, which
// lets it outlast its table, and it is deleted only once the product has taken that.
import { isTartariaError, type Replay } from "@tartaria/core";
import type { StoreOutbox } from "../stores/store.js";
import type { Table } from "../table/table.js";

const POLL_MS = 1000;
/** A call that has not ended by now is taken to hang, or its server to be dead. */
const PATIENCE_MS = 10_000;
const LONGEST_WAIT_MS = 5 * 60_000;

/** A match that has ended. */
export interface MatchResult {
  /** Names the match. It is the same each time that this result is delivered. */
  readonly id: string;
  /** The id of its table. */
  readonly table: string;
  /** For each seat its user's id, or null. */
  readonly users: readonly (string | null)[];
  /** The seats that won. */
  readonly winners: readonly number[];
  /** The whole match, with its game's name and who resigned. */
  readonly replay: Replay;
}

/** What the outbox holds for a match. */
interface Reminder {
  readonly table: string;
  /** The match's number at its table, from 1. */
  readonly match: number;
  readonly since: number;
  readonly result?: MatchResult;
}

/** What delivering results takes. */
export interface ResultsOptions {
  readonly outbox: StoreOutbox;
  readonly deliver: (result: MatchResult) => unknown;
  /** How a table stands now. A match that everyone has resigned from plays on for a while when this is asked. */
  readonly read: (table: string) => Promise<Table>;
  readonly report: (error: unknown) => void;
}

/** Hands the result of every match to the product, at least once. */
export class Results {
  private readonly options: ResultsOptions;
  private timer: NodeJS.Timeout;
  private isClosed = false;

  constructor(options: ResultsOptions) {
    this.options = options;
    this.timer = setTimeout(() => this.poll()).unref();
  }

  /** Stores the reminder of a table's latest match, which is about to be decided. */
  expect(id: string, { matches }: Table): Promise<void> {
    return keep(this.options.outbox, { table: id, match: matches.length, since: Date.now() });
  }

  /** Delivers a table's latest match, which has just ended. Nothing waits for that. */
  announce(id: string, table: Table): void {
    const reminder = { table: id, match: table.matches.length, since: Date.now() };
    this.complete(reminder, table).catch(this.fail);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private readonly fail = (error: unknown): void => {
    if (!this.isClosed) this.options.report(error);
  };

  private async poll(): Promise<void> {
    try {
      for (const id of await this.options.outbox.claim(Date.now() + PATIENCE_MS)) {
        this.follow(id).catch(this.fail);
      }
    } catch (error) {
      this.fail(error);
    }
    if (!this.isClosed) this.timer = setTimeout(() => this.poll(), POLL_MS).unref();
  }

  private async follow(id: string): Promise<void> {
    const { outbox, read } = this.options;
    const text = await outbox.get(id);
    if (this.isClosed) return;
    if (text === undefined) return outbox.delete(id);
    const reminder: Reminder = JSON.parse(text);
    await outbox.postpone(id, nextTry(reminder, PATIENCE_MS));
    if (reminder.result) return this.deliver(reminder, reminder.result);
    const table = await read(reminder.table).catch((error: unknown) => {
      if (!isTartariaError(error) || !["unknown-table", "table-removed"].includes(error.code))
        throw error;
    });
    // The table has gone before its match could end, unless the result was added meanwhile.
    if (!table) return (await outbox.get(id)) === text ? outbox.delete(id) : undefined;
    if (table.match?.isDeserted) await outbox.postpone(id, Date.now() + PATIENCE_MS);
    await this.complete(reminder, table);
  }

  private async complete(reminder: Reminder, table: Table): Promise<void> {
    const result = resultOf(reminder, table);
    if (!result) return;
    await keep(this.options.outbox, { ...reminder, result });
    await this.deliver(reminder, result);
  }

  private async deliver(reminder: Reminder, result: MatchResult): Promise<void> {
    const { outbox, deliver } = this.options;
    if (this.isClosed) return;
    try {
      // A copy, so that nothing that the product does to it can reach the table.
      await deliver(structuredClone(result));
    } catch (error) {
      this.fail(error);
      return outbox.postpone(keyOf(reminder), nextTry(reminder, POLL_MS));
    }
    await outbox.delete(keyOf(reminder));
  }
}

/** Gives the reminders of a table's matches their results, so that the table can be removed. */
export async function secureResults(outbox: StoreOutbox, id: string, table: Table): Promise<void> {
  for (const place of table.matches.keys()) {
    const text = await outbox.get(keyOf({ table: id, match: place + 1 }));
    const reminder: Reminder | undefined = text && JSON.parse(text);
    const result = reminder && !reminder.result && resultOf(reminder, table);
    if (result) await keep(outbox, { ...reminder, result });
  }
}

function keyOf({ table, match }: Pick<Reminder, "table" | "match">): string {
  return `${table}-${match}`;
}

function keep(outbox: StoreOutbox, reminder: Reminder): Promise<void> {
  return outbox.put(keyOf(reminder), JSON.stringify(reminder), Date.now() + PATIENCE_MS);
}

function resultOf(reminder: Reminder, { matches }: Table): MatchResult | undefined {
  const match = matches[reminder.match - 1];
  if (!match?.ending) return undefined;
  const users = match.roster.map((one) => one?.user ?? null);
  // After a backup is restored, another match may have the same number.
  const id = `${keyOf(reminder)}-${match.startedAt}`;
  return { id, table: reminder.table, users, ...match.ending };
}

// The longer a result has waited, the less often it is tried.
function nextTry({ since }: Reminder, leastMs: number): number {
  const now = Date.now();
  return now + Math.min(LONGEST_WAIT_MS, Math.max(leastMs, (now - since) / 2));
}
