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
  /** By default the oldest first. Age is the order of appending, whatever the records' times. */
  readonly order?: "oldest" | "newest";
  /** Hears of each part that is passed over. */
  readonly onSkip?: (skip: Skip) => void;
}

/** A log that is only ever appended to. Every back end passes the same conformance suite. */
export interface LogStore {
  /** Adds a record, and resolves once it is safe. Rejects with `invalid-record`, `too-large` or `log-write-failed`. */
  append(record: LogRecord): Promise<void>;
  /** Streams the records in constant memory. Stopping early costs only what was read. */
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
