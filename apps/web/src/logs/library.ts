// The log as the page sees it: what is stored, and what storage could not take.

import lens from "icon:magnifying-glass";
import { describeProblem, inBoth, isTartariaError, type Localized } from "@tartaria/core";
import { PUZZLE_GAME } from "@tartaria/domino/training";
import { describeError, download, readBytes } from "@tartaria/element-kit";
import {
  type ExportFormat,
  exportRecords,
  importRecords,
  type LogRecord,
  parseRecords,
  type ReadOptions,
} from "@tartaria/log-store";
import { GAMES, type Place } from "../games.js";
import { language } from "../shell/language.js";
import { log, overflow } from "../shell/log.js";
import { notices, notifyError } from "../shell/notices.js";
import { askToPersist } from "../shell/persistence.js";

const IMPORT_LIMIT_MB = 64;
const MOST_PROBLEMS_TOLD = 10;

/** What the log has records of: the games, and answers to puzzles. */
export const LOGGED: readonly Place[] = [
  ...GAMES,
  { path: PUZZLE_GAME, name: { en: "Puzzles", es: "Problemas" }, icon: lens },
];

/** Some of the log: one record, the records of one game by its name, or with "" all of them. */
export type Selection = LogRecord | string;

/** The records of one game, or with "" of all, by date. */
export async function* readGames(
  game: string,
  order: ReadOptions["order"],
): AsyncGenerator<LogRecord> {
  for await (const record of readAll(order)) if (game === "" || record.game === game) yield record;
}

// If storage fails, that is told, and the games that it never took still come.
async function* readAll(order: ReadOptions["order"]): AsyncGenerator<LogRecord> {
  let skipped = 0;
  if (order === "newest") yield* overflow.read({ order });
  try {
    yield* log.read({ order, by: "time", onSkip: () => skipped++ });
  } catch (error) {
    notifyError(error);
  } finally {
    if (skipped > 0) {
      notices.warn({
        en: `Records that are damaged, or from a later version, were passed over and are kept: ${skipped}.`,
        es: `Registros dañados o de una versión posterior, que se omiten y se conservan: ${skipped}.`,
      });
    }
  }
  if (order !== "newest") yield* overflow.read({ order });
}

/** Downloads some of the log. */
export async function exportGames(format: ExportFormat, chosen: Selection): Promise<void> {
  const pieces: string[] = [];
  const records = typeof chosen === "string" ? readGames(chosen, "oldest") : [chosen];
  const name = typeof chosen === "string" ? chosen || "log" : chosen.id;
  for await (const piece of exportRecords(records, format, language.value)) pieces.push(piece);
  download(`tartaria-${name}.${format === "text" ? "txt" : format}`, new Blob(pieces));
}

/** Adds the games of an export that this log lacks, and tells how that went. */
export async function importGames(file: File): Promise<void> {
  try {
    if (/\.(csv|html|txt)$/i.test(file.name) && !/^\s*[[{]/.test(await file.slice(0, 64).text())) {
      return notices.warn({
        en: `${file.name}: only a JSON export can be imported.`,
        es: `${file.name}: solo se puede importar una exportación en JSON.`,
      });
    }
    const inputs = parseRecords(await readBytes(file, IMPORT_LIMIT_MB));
    const { added, present, newer, problems } = await importRecords(log, inputs);
    if (added > 0) void askToPersist();
    const lines: (Localized | false)[] = [
      {
        en: `Games added: ${added}. Already in the log: ${present}.`,
        es: `Partidas añadidas: ${added}. Ya estaban en el registro: ${present}.`,
      },
      newer > 0 && {
        en: `From a later version, and left out: ${newer}.`,
        es: `De una versión posterior, y omitidas: ${newer}.`,
      },
      problems.length > 0 && {
        en: `Some entries of ${file.name} are not log records, and were left out:`,
        es: `Algunas entradas de ${file.name} no son registros de partida, y se han omitido:`,
      },
    ];
    for (const problem of problems.slice(0, MOST_PROBLEMS_TOLD))
      lines.push(inBoth((spoken) => describeProblem(problem, spoken)));
    const text = inBoth((spoken) => lines.flatMap((line) => (line ? line[spoken] : [])).join("\n"));
    notices.show({ text, problem: newer + problems.length > 0 });
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    notices.warn(describeError(error, file.name));
  }
}

/** Deletes some of the log. */
export async function deleteGames(chosen: Selection): Promise<void> {
  if (chosen === "") {
    await overflow.clear();
    return log.clear();
  }
  const doomed = new Set<string>();
  const records = typeof chosen === "string" ? readGames(chosen, "oldest") : [chosen];
  for await (const { id } of records) doomed.add(id);
  const kept: LogRecord[] = [];
  for await (const record of overflow.read()) if (!doomed.has(record.id)) kept.push(record);
  await overflow.clear();
  for (const record of kept) await overflow.append(record);
  for (const id of doomed) await log.delete(id);
}
