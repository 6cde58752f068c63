import { describeSystemError, fieldsOf, isTartariaError, TartariaError } from "@tartaria/core";

/** How long a table is kept after its last entry, unless a store is told otherwise: a week. */
export const KEEP_MS = 7 * 24 * 60 * 60 * 1000;
/** How long a listing lasts unless it is advertised again. */
export const LISTING_MS = 15_000;
/** The most listings that a store returns. */
export const MOST_LISTINGS = 100;

/** What every store can be told. */
export interface StoreOptions {
  /** The milliseconds that a table is kept after its last entry; by default a week. */
  readonly keepMs?: number;
  /**
   * Hears of trouble that the store goes on despite: a file whose end is no entry (`table-torn`), a
   * Valkey that cannot be used just now (`store-failed`), or one whose settings would lose moves in
   * a crash (`store-not-durable`). By default each becomes a warning of the process.
   */
  readonly onWarning?: (warning: TartariaError) => void;
}

/** What becomes of a store's warning when nobody has asked to hear it. */
export function warnProcess(warning: TartariaError): void {
  process.emitWarning(warning.describe("en"), { code: warning.code });
}

/** Hears of one table. */
export interface TableWatcher {
  /** Its log has grown to this length, so it should be read again. */
  grown(length: number): void;
  /** A server has told it something. */
  told(note: string): void;
  /** The store has been out of reach, and anything may have been missed. */
  resumed(): void;
}

/**
 * Keeps each table as an append-only log of lines of text. Every back end passes the same
 * conformance suite, and rejects with `store-failed` while it cannot do what it is asked.
 */
export interface TableStore {
  /**
   * In one atomic step: appends an entry if the log has exactly `position` entries, finds it a
   * `repeat` if it is already at that position, or else finds it `stale`. It resolves only once the
   * entry would survive a crash. Position 0 makes a new table.
   */
  append(table: string, position: number, entry: string): Promise<"appended" | "repeat" | "stale">;
  /** The entries from a position on. A table that does not exist, or has expired, has none. */
  read(table: string, from: number): Promise<string[]>;
  /** Has a watcher hear of a table until the returned function is called. */
  watch(table: string, watcher: TableWatcher): Promise<() => void>;
  /** Passes a note to a table's watchers. It is not stored, and may be lost. */
  tell(table: string, note: string): void;
  /** Puts a table in the public list, for the next 15 seconds. */
  advertise(table: string, listing: string): void;
  /** Up to 100 listings. */
  listings(): Promise<string[]>;
  /** About how many tables it holds. */
  count(): Promise<number>;
  /** Does all that opening a table and moving at it would, and leaves nothing. Resolves if that works. */
  check(): Promise<void>;
  /** Lets go of its folder or its connections. */
  close(): Promise<void>;
}

/** The error for any failure of a store. Clients read it, so it names no path or address. */
export function storeFailure(error: unknown): TartariaError {
  if (isTartariaError(error)) return error;
  const { code } = fieldsOf(error);
  const cause = code
    ? describeSystemError({ code, message: code })
    : { en: "its store is out of reach", es: "su almacén no responde" };
  const failure = new TartariaError("store-failed", {
    en: `The server cannot save just now: ${cause.en}. Nothing is lost, and the table goes on once it can.`,
    es: `El servidor no puede guardar ahora: ${cause.es}. No se pierde nada, y la mesa seguirá cuando pueda.`,
  });
  return Object.assign(failure, { cause: error });
}
