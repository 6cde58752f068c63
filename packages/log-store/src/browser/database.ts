import { fieldsOf, type Localized, printable, TartariaError } from "@tartaria/core";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  /** The keys count up, which keeps the order of appending across tabs. */
  records: { key: number; value: { id: string; json: string }; indexes: { id: string } };
}

/** Runs some work on the database, which must be safe to run twice. Rejects with `log-read-failed` or `log-write-failed`. */
export type UseDatabase = <Result>(
  doing: "read" | "write",
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

const BLOCKED = {
  en: "the browser blocks storage",
  es: "el navegador bloquea el almacenamiento",
};

const CAUSES: Readonly<Record<string, Localized>> = {
  QuotaExceededError: {
    en: "the browser's storage is full",
    es: "el almacenamiento del navegador está lleno",
  },
  VersionError: {
    en: "a later version of Tartaria has taken it over",
    es: "ya lo usa una versión posterior de Tartaria",
  },
  SecurityError: BLOCKED,
  InvalidStateError: BLOCKED,
  ReferenceError: BLOCKED,
};

/** What a connection throws once the browser has cut it, as Safari does to a tab in the background. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError", "AbortError"];

/** Opens a database when it is first used. Work that finds the connection lost is done again on a new one. */
export function connect(name: string): UseDatabase {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    void opened?.then((database) => database.close()).catch(() => undefined);
    opened = undefined;
  };
  const open = (): Promise<IDBPDatabase<Schema>> =>
    openDB<Schema>(name, 1, {
      upgrade: (database) => {
        database.createObjectStore("records", { autoIncrement: true }).createIndex("id", "id");
      },
      // An open connection would hold up another tab's upgrade for good.
      blocking: forget,
      terminated: forget,
    });
  return async (doing, work) => {
    for (let isRetry = false; ; isRetry = true) {
      let used: typeof opened;
      try {
        opened ??= open();
        used = opened;
        return await work(await used);
      } catch (error) {
        // Other work that failed at the same time may have opened a new connection already.
        if (opened === used) forget();
        if (isRetry || !LOST_CONNECTION.includes(String(fieldsOf(error).name)))
          throw failure(doing, error);
      }
    }
  };
}

function failure(doing: "read" | "write", error: unknown): TartariaError {
  const told = printable(String(error));
  const cause = CAUSES[String(fieldsOf(error).name)] ?? { en: told, es: told };
  const verb =
    doing === "read" ? { en: "read", es: "leer" } : { en: "write to", es: "escribir en" };
  const summary = {
    en: `Could not ${verb.en} the log: ${cause.en}.`,
    es: `No se pudo ${verb.es} el registro: ${cause.es}.`,
  };
  return Object.assign(new TartariaError(`log-${doing}-failed`, summary), { cause: error });
}
