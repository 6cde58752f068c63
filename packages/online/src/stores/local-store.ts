import { LISTING_MS, MOST_LISTINGS, type TableWatcher } from "./store.js";
import { Watchers } from "./watchers.js";

/** What the stores that serve one process have in common: all that is not stored. */
export class LocalStore {
  protected readonly watchers = new Watchers();
  /** The oldest first. */
  private readonly listed = new Map<string, { listing: string; until: number }>();

  async watch(table: string, watcher: TableWatcher): Promise<() => void> {
    this.watchers.add(table, watcher);
    return () => this.watchers.remove(table, watcher);
  }

  tell(table: string, note: string): void {
    // Later, as over a network, so that no watcher is called in the middle of its own work.
    queueMicrotask(() => {
      for (const watcher of this.watchers.of(table)) watcher.told(note);
    });
  }

  advertise(table: string, listing: string): void {
    this.listed.delete(table);
    this.listed.set(table, { listing, until: Date.now() + LISTING_MS });
    this.dropLapsed();
  }

  async listings(): Promise<string[]> {
    this.dropLapsed();
    return [...this.listed.values()].slice(-MOST_LISTINGS).map(({ listing }) => listing);
  }

  protected get listedTables(): string[] {
    return [...this.listed.keys()];
  }

  protected announce(table: string, length: number): void {
    for (const watcher of this.watchers.of(table)) watcher.grown(length);
  }

  /** Takes a table that is gone out of the list, and tells its watchers. */
  protected withdraw(table: string): void {
    this.listed.delete(table);
    for (const watcher of this.watchers.of(table)) watcher.resumed();
  }

  private dropLapsed(): void {
    for (const [table, { until }] of this.listed) {
      if (until > Date.now()) return;
      this.listed.delete(table);
    }
  }
}
