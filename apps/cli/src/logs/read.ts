import { printable, quote, TartariaError } from "@tartaria/core";
import { describeSkip, type LogRecord, type ReadOptions, type Skip } from "@tartaria/log-store";
import { createFileStore, defaultLogPath } from "@tartaria/log-store/node";
import { COMMAND } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";

/** The flag that every command of the log has. */
export interface JsonOption {
  readonly json?: boolean;
}

/** The log's records by date, with a warning for each part that cannot be read. It ends if stdout closes. */
export async function* readLog(io: Io, order?: ReadOptions["order"]): AsyncGenerator<LogRecord> {
  const store = createFileStore();
  for await (const record of store.read({
    order,
    by: "time",
    onSkip: warnOfSkips(io, store.path),
  })) {
    if (io.closed) return;
    yield record;
  }
}

/** The record that an id, or the start of one, names. Throws `unknown-id` or `ambiguous-id`. */
export async function findInLog(io: Io, id: string): Promise<LogRecord> {
  const store = createFileStore();
  const record = await store.get(id, { onSkip: warnOfSkips(io, store.path) });
  if (record) return record;
  throw new TartariaError("unknown-id", {
    en: `No game in the log has the id ${quote(id)}. "${COMMAND} logs list" shows them all.`,
    es: `Ninguna partida del registro tiene el id ${quote(id)}. "${COMMAND} logs list" las muestra.`,
  });
}

/** Warns of each part of a file that a read passes over. */
export function warnOfSkips(io: Io, path: string): (skip: Skip) => void {
  return (skip) => io.warn(`${path}: ${describeSkip(skip, io.language)}`);
}

/** Says that the log is empty: on stderr, if stdout is for a program. */
export async function sayNoGames(io: Io, { json }: JsonOption): Promise<void> {
  const text = { en: "There are no games yet.", es: "Todavía no hay partidas." };
  if (json) io.note(text);
  else await io.printLine(text);
}

/** `logs path`. */
export function printLogPath(io: Io, { json }: JsonOption): Promise<void> {
  const path = defaultLogPath();
  return json ? io.printJson({ path }) : io.print(`${printable(path)}\n`);
}
