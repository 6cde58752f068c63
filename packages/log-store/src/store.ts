import { type Language, quote, TartariaError } from "@tartaria/core";
import type { LogRecord } from "./record.js";

/** A part of the log that a read passed over. It stays in the log as it is. */
export interface Skip {
  /** Whether it is damaged, or was written by a later version. */
  readonly reason: "damaged" | "newer-format";
  /** Its line, from 1, which a file tells only when read oldest first. In IndexedDB, its key. */
  readonly line?: number;
  /** How many bytes of the file come before its line; 0 in IndexedDB. */
  readonly offset: number;
}

/** How to read the log. */
export interface ReadOptions {
  /** By default the oldest first. */
  readonly order?: "oldest" | "newest";
  /** What age goes by: the order of appending, which is the default, or each record's `time`. */
  readonly by?: "appending" | "time";
  /** Hears of each part that is passed over. */
  readonly onSkip?: (skip: Skip) => void;
}

/** What an import knows of the store that it appends to. */
export interface AppendOptions {
  /** The latest `time` in the store. A file notes it beside an older record, to be read by time later. */
  readonly latest?: string;
}

/** A log that is only ever appended to. Every back end passes the same conformance suite. */
export interface LogStore {
  /**
   * Adds a record, and resolves once it is safe. It takes the place of any that has its id, so a game
   * that goes on is saved again under the same id, with the present time. Rejects with
   * `invalid-record`, `too-large` or `log-write-failed`.
   */
  append(record: LogRecord, options?: AppendOptions): Promise<void>;
  /** Streams the records, each id once. Newest first, stopping early costs only what was read. */
  read(options?: ReadOptions): AsyncIterable<LogRecord>;
  /** The record with this id, or the only one whose id starts so. Rejects with `ambiguous-id` for several. */
  get(id: string, options?: Pick<ReadOptions, "onSkip">): Promise<LogRecord | undefined>;
  /** Deletes every record. */
  clear(): Promise<void>;
}

/** Says what was passed over, and where. */
export function describeSkip({ reason, line, offset }: Skip, language: Language): string {
  const place = line
    ? { en: `line ${line}`, es: `línea ${line}` }
    : { en: `byte ${offset}`, es: `byte ${offset}` };
  const cause =
    reason === "damaged"
      ? { en: "a damaged record was skipped", es: "se ha omitido un registro dañado" }
      : {
          en: "a record in a newer format was skipped, and is kept",
          es: "se ha omitido un registro de un formato más nuevo, que se conserva",
        };
  return `${place[language]}: ${cause[language]}`;
}

/** {@link LogStore.get} for a back end with no index. */
export async function findRecord(
  records: AsyncIterable<LogRecord>,
  id: string,
): Promise<LogRecord | undefined> {
  const matches = new Map<string, LogRecord>();
  for await (const record of records) {
    if (record.id === id) return record;
    if (id !== "" && record.id.startsWith(id) && matches.size < 5) matches.set(record.id, record);
  }
  if (matches.size <= 1) return [...matches.values()][0];
  const ids = [...matches.keys()].join(", ");
  throw new TartariaError("ambiguous-id", {
    en: `Several games start with ${quote(id)}, among them ${ids}. Type more of the id.`,
    es: `Varias partidas empiezan por ${quote(id)}, entre ellas ${ids}. Escribe más del id.`,
  });
}

/** Compares two records by their times, for sorting. The times are all in one form, and in UTC. */
export function byTime(one: Pick<LogRecord, "time">, other: Pick<LogRecord, "time">): number {
  return one.time < other.time ? -1 : Number(one.time > other.time);
}
