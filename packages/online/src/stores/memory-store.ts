import { MemoryOutbox } from "./local-outbox.js";
import { LocalStore } from "./local-store.js";
import { conflictWith, KEEP_MS, type StoreOptions, type TableStore } from "./store.js";

/** A store that lasts as long as its process, for tests. Several servers can share one. */
export function createMemoryStore({ keepMs = KEEP_MS }: StoreOptions = {}): TableStore {
  return new MemoryStore(keepMs);
}

class MemoryStore extends LocalStore implements TableStore {
  readonly outbox = new MemoryOutbox();
  private readonly keepMs: number;
  /** The longest idle first. */
  private readonly logs = new Map<string, { entries: string[]; until: number }>();

  constructor(keepMs: number) {
    super();
    this.keepMs = keepMs;
  }

  async append(
    table: string,
    position: number,
    entry: string,
    previous?: string,
  ): ReturnType<TableStore["append"]> {
    const entries = this.entriesOf(table);
    const conflict = conflictWith(entries, position, entry, previous);
    if (conflict) return conflict;
    entries.push(entry);
    this.logs.delete(table);
    this.logs.set(table, { entries, until: Date.now() + this.keepMs });
    this.announce(table, entries.length);
    return "appended";
  }

  async read(table: string, from: number): Promise<string[]> {
    return this.entriesOf(table).slice(from);
  }

  async first(table: string): Promise<string | undefined> {
    return this.entriesOf(table)[0];
  }

  async count(): Promise<number> {
    this.dropExpired();
    return this.logs.size;
  }

  async tables(): Promise<string[]> {
    this.dropExpired();
    return [...this.logs.keys()].reverse();
  }

  async remove(table: string): Promise<boolean> {
    const wasThere = this.entriesOf(table).length > 0;
    this.logs.delete(table);
    this.withdraw(table);
    return wasThere;
  }

  async check(): Promise<void> {}

  async close(): Promise<void> {}

  private entriesOf(table: string): string[] {
    this.dropExpired();
    return this.logs.get(table)?.entries ?? [];
  }

  private dropExpired(): void {
    for (const [table, { until }] of this.logs) {
      if (until > Date.now()) return;
      this.logs.delete(table);
    }
  }
}
