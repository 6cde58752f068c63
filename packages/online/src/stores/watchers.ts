import type { TableWatcher } from "./store.js";

/** The watchers of each table, in this process. */
export class Watchers {
  private readonly byTable = new Map<string, Set<TableWatcher>>();

  /** The tables that are being watched. */
  get tables(): string[] {
    return [...this.byTable.keys()];
  }

  has(table: string): boolean {
    return this.byTable.has(table);
  }

  of(table: string): TableWatcher[] {
    return [...(this.byTable.get(table) ?? [])];
  }

  add(table: string, watcher: TableWatcher): void {
    this.byTable.set(table, (this.byTable.get(table) ?? new Set()).add(watcher));
  }

  remove(table: string, watcher: TableWatcher): void {
    const watchers = this.byTable.get(table);
    if (watchers?.delete(watcher) && watchers.size === 0) this.byTable.delete(table);
  }
}
