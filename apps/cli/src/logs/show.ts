import { printableLines } from "@tartaria/core";
import {
  type ExportFormat,
  exportRecords,
  type LogRecord,
  readableText,
} from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";
import { findInLog, type JsonOption, readLog, sayNoGames } from "./read.js";

/** `logs show`. */
export async function showLogs(io: Io, options: JsonOption, id?: string): Promise<void> {
  if (id !== undefined) {
    const record = await findInLog(io, id);
    return options.json
      ? io.printJson(record)
      : io.print(printableLines(readableText(record, io.language)));
  }
  const records = await allRecords(io);
  if (!records) return sayNoGames(io, options);
  if (options.json) for await (const record of records) await io.printJson(record);
  else await printExport(io, records, "text");
}

/** `logs export`. An empty log gives a file with no games in it. */
export async function exportLogs(
  io: Io,
  { format = "json", json }: JsonOption & { readonly format?: ExportFormat },
  id?: string,
): Promise<void> {
  const records = id === undefined ? await allRecords(io) : [await findInLog(io, id)];
  if (!records) await sayNoGames(io, { json: true });
  if (!records && json) return;
  await printExport(io, records ?? [], format);
}

async function printExport(
  io: Io,
  records: AsyncIterable<LogRecord> | Iterable<LogRecord>,
  format: ExportFormat,
): Promise<void> {
  for await (const piece of exportRecords(records, format, io.language)) await io.print(piece);
}

// Looks one record ahead, to tell an empty log apart before anything is printed.
async function allRecords(io: Io): Promise<AsyncIterable<LogRecord> | undefined> {
  const records = readLog(io);
  const first = await records.next();
  if (first.done) return undefined;
  return (async function* () {
    yield first.value;
    yield* records;
  })();
}
