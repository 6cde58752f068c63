import { LocalStore } from "./local-store.js";
import { KEEP_MS, type StoreOptions, type TableStore } from "./store.js";

/** A store that lasts as long as its process, for tests. Several servers can share one. */
export function createMemoryStore({ keepMs = KEEP_MS }: StoreOptions = {}): TableStore {
  return new MemoryStore(keepMs);
}

class MemoryStore extends LocalStore implements TableStore {
  private readonly keepMs: number;
  /** The longest idle first. */
  private readonly logs = new Map<string, { entries: string[]; until: number }>();

  constructor(keepMs: number) {
    super();
    this.keepMs = keepMs;
  }

  async append(table: string, position: number, entry: string): ReturnType<TableStore["append"]> {
    const entries = this.entriesOf(table);
    if (entries.length !== position) return entries[position] === entry ? "repeat" : "stale";
    entries.push(entry);
    this.logs.delete(table);
    this.logs.set(table, { entries, until: Date.now() + this.keepMs });
    this.announce(table, entries.length);
    return "appended";
  }

  async read(table: string, from: number): Promise<string[]> {
    return this.entriesOf(table).slice(from);
  }

  async count(): Promise<number> {
    this.dropExpired();
    return this.logs.size;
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
