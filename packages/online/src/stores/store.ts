import { describeSystemError, fieldsOf, isTartariaError, TartariaError } from "@tartaria/core";

/** How long a table is kept after its last entry, unless a store is told otherwise: a week. */
export const KEEP_MS = 7 * 24 * 60 * 60 * 1000;
/** How long a listing lasts unless it is advertised again. */
export const LISTING_MS = 15_000;
/** The most listings that a store returns. */
export const MOST_LISTINGS = 100;
/** The most texts that are claimed from an outbox at once. */
export const MOST_CLAIMED = 100;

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
  /** Anything may have changed: the store has been out of reach, or the table has been removed. */
  resumed(): void;
}

/** Texts that wait to be delivered, each under an id of letters, digits and hyphens. They never expire. */
export interface StoreOutbox {
  /** Adds or replaces a text, which is due at a time. It resolves once that would survive a crash. */
  put(id: string, text: string, dueAt: number): Promise<void>;
  /** The text under an id, if there is one. */
  get(id: string): Promise<string | undefined>;
  /** The ids of up to 100 texts that are due. In the same step they are postponed, so no other server gets them. */
  claim(until: number): Promise<string[]>;
  /** Changes when a text is due, if it is still there. A restart may make it due sooner. */
  postpone(id: string, dueAt: number): Promise<void>;
  /** Forgets a text. */
  delete(id: string): Promise<void>;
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
   *
   * @param previous - The entry that it must follow. After a failover, a log of the right length may end in another.
   */
  append(
    table: string,
    position: number,
    entry: string,
    previous?: string,
  ): Promise<"appended" | "repeat" | "stale">;
  /** The entries from a position on. A table that does not exist, or has expired, has none. */
  read(table: string, from: number): Promise<string[]>;
  /** A table's first entry alone, which is quicker to read than all of it. */
  first(table: string): Promise<string | undefined>;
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
  /** Their ids, the latest to have changed first, give or take a minute. */
  tables(): Promise<string[]>;
  /** Deletes a table and its listing, and resolves to whether there was one. */
  remove(table: string): Promise<boolean>;
  /** Keeps the results of matches until `onMatchEnd` has taken them. */
  readonly outbox: StoreOutbox;
  /** Does all that opening a table and moving at it would, and leaves nothing. Resolves if that works. */
  check(): Promise<void>;
  /** Lets go of its folder or its connections. */
  close(): Promise<void>;
}

/** What becomes of an entry that is offered to a whole log. With undefined, it can be appended. */
export function conflictWith(
  entries: readonly string[],
  position: number,
  entry: string,
  previous: string | undefined,
): "repeat" | "stale" | undefined {
  if (previous !== undefined && entries[position - 1] !== previous) return "stale";
  if (entries.length === position) return undefined;
  return entries[position] === entry ? "repeat" : "stale";
}

/** Passes a store's work on, with any failure as {@link storeFailure} has it. */
export function orFail<Result>(work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => Promise.reject(storeFailure(error)));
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
