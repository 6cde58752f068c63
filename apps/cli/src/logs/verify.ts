import { loadGame } from "@tartaria/app-kit";
import { isTartariaError, parseReplay } from "@tartaria/core";
import { describeSkip, type LogRecord, type Skip } from "@tartaria/log-store";
import { createFileStore } from "@tartaria/log-store/node";
import type { Io } from "../io/io.js";
import { type JsonOption, sayNoGames } from "./read.js";

interface Fault {
  readonly line: number | undefined;
  readonly code: string;
  readonly message: string;
}

/** What a later version may have written. It cannot be checked here, and is no damage. */
const UNCHECKABLE = ["newer-format", "unknown-game"];

/** `logs verify`. */
export async function verifyLogs(io: Io, options: JsonOption): Promise<void> {
  const store = createFileStore();
  const counts = { records: 0, replays: 0, skipped: 0 };
  const faults: Fault[] = [];
  const found = (fault: Fault): void => {
    if (!UNCHECKABLE.includes(fault.code)) return void faults.push(fault);
    counts.skipped++;
    io.warn(`${store.path}: ${fault.message}`);
  };
  const onSkip = (skip: Skip): void =>
    found({ line: skip.line, code: skip.reason, message: describeSkip(skip, io.language) });

  for await (const { record, line } of store.scan({ onSkip })) {
    counts.records++;
    if (!record.replay) continue;
    const fault = await checkReplay(io, record, line);
    if (fault) found(fault);
    else counts.replays++;
  }

  if (counts.records + counts.skipped + faults.length === 0) return sayNoGames(io, options);
  if (faults.length > 0) io.exitCode = 1;
  if (options.json) return io.printJson({ ok: faults.length === 0, ...counts, faults });
  for (const { message } of faults) io.note(`${store.path}: ${message}`);
  const lines = [...new Set(faults.map(({ line }) => line))].join(", ");
  const many = lines.includes(",") ? "s" : "";
  const verdict = lines
    ? { en: `Damage on line${many} ${lines}.`, es: `Hay daños: línea${many} ${lines}.` }
    : { en: "No damage.", es: "Sin daños." };
  await io.printLine({
    en: `Records read: ${counts.records}. Replays checked: ${counts.replays}. ${verdict.en}`,
    es: `Registros leídos: ${counts.records}. Repeticiones comprobadas: ${counts.replays}. ${verdict.es}`,
  });
}

async function checkReplay(
  io: Io,
  { id, replay }: LogRecord,
  line: number | undefined,
): Promise<Fault | undefined> {
  try {
    (await loadGame(parseReplay(replay).game)).replay(replay);
    return undefined;
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const place = io.say({ en: `line ${line}, game ${id}`, es: `línea ${line}, partida ${id}` });
    return { line, code: error.code, message: `${place}: ${error.describe(io.language)}` };
  }
}
