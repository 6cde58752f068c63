// What a browser remembers of the online tables that it has been to. All its tabs share it.
import type { Localized } from "@tartaria/core";
import type { TableInfo } from "@tartaria/online";
import type { Host } from "../host.js";

/** One table. */
export interface KeptTable {
  /** Who this browser is there. It has a seat only once it has sat down. */
  readonly token: string;
  /** When it was last there, in milliseconds since 1970. */
  readonly time: number;
  /** How it stood then, if this browser has a seat. */
  readonly seated?: {
    readonly game: string;
    readonly names: readonly string[];
    readonly rules?: Localized;
    readonly stage?: TableInfo["stage"];
  };
  /** The number of the last match that the log need not be given. */
  readonly logged?: number;
}

/** Where the tables are stored. */
export const TABLES_KEY = "online.tables";
const MOST_KEPT = 200;

/** The tables by their ids, the latest first. */
export function keptTables(host: Host): Map<string, KeptTable> {
  const stored = host.read(TABLES_KEY) as { tables?: Record<string, KeptTable> } | undefined;
  const tables = Object.entries(stored?.tables ?? {});
  const sound = tables.filter(([, table]) => /^[0-9a-z]{26}$/.test(table?.token));
  return new Map(sound.sort(([, one], [, other]) => other.time - one.time));
}

/** Changes what is kept of a table. */
export function keepTable(host: Host, id: string, changes: Partial<KeptTable>): void {
  const tables = keptTables(host);
  const table = { ...tables.get(id), ...changes, time: Date.now() };
  tables.delete(id);
  const latest = [[id, table], ...tables].slice(0, MOST_KEPT);
  host.store(TABLES_KEY, { format: 1, tables: Object.fromEntries(latest) });
}
