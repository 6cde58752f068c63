import { isTartariaError, type Localized, parseReplay, plural } from "@tartaria/core";
import { describeSkip, type LogRecord, type Skip } from "@tartaria/log-store";
import { createFileStore } from "@tartaria/log-store/node";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { adviseOnPlugins } from "../program/report.js";
import { type JsonOption, sayNoGames } from "./read.js";

interface Fault {
  readonly line: number | undefined;
  readonly code: string;
  readonly message: string;
}

/** What a later version or a plugin may have written. It cannot be checked here, and is no damage. */
const UNCHECKABLE = ["newer-format", "unknown-game", "needs-plugin"];

/** A replay with fewer actions runs too quickly to keep Ctrl-C waiting. */
const LONG_REPLAY = 5000;
const MOST_LINES_NAMED = 20;

/** `logs verify`. */
export async function verifyLogs(io: Io, options: JsonOption & PluginFlags): Promise<void> {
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
    const fault = await checkReplay(io, options, record, line);
    if (fault) found(fault);
    else counts.replays++;
  }

  if (counts.records + counts.skipped + faults.length === 0) return sayNoGames(io, options);
  if (faults.length > 0) io.exitCode = 1;
  if (options.json) return io.printJson({ ok: faults.length === 0, ...counts, faults });
  for (const { message } of faults) io.note(`${store.path}: ${message}`);
  const verdict = describeDamage(faults);
  await io.printLine({
    en: `Records read: ${counts.records}. Replays checked: ${counts.replays}. ${verdict.en}`,
    es: `Registros leídos: ${counts.records}. Repeticiones comprobadas: ${counts.replays}. ${verdict.es}`,
  });
}

function describeDamage(faults: readonly Fault[]): Localized {
  const lines = [...new Set(faults.map(({ line }) => String(line)))];
  if (lines.length === 0) return { en: "No damage.", es: "Sin daños." };
  const en = plural(lines.length, "en", { one: "line", other: "lines" });
  const es = plural(lines.length, "es", { one: "línea", other: "líneas" });
  const more = lines.length - MOST_LINES_NAMED;
  const named = lines.slice(0, MOST_LINES_NAMED).join(", ");
  return {
    en: `Damage on ${en} ${named}${more > 0 ? ` and ${more} more` : ""}.`,
    es: `Hay daños: ${es} ${named}${more > 0 ? ` y ${more} más` : ""}.`,
  };
}

async function checkReplay(
  io: Io,
  flags: PluginFlags,
  { id, replay }: LogRecord,
  line: number | undefined,
): Promise<Fault | undefined> {
  try {
    const { game, actions } = parseReplay(replay);
    const engine = await loadGame(game, flags);
    if (actions.length < LONG_REPLAY) engine.replay(replay);
    else await io.signals.breakable(() => engine.replay(replay));
    return undefined;
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const place = io.say({ en: `line ${line}, game ${id}`, es: `línea ${line}, partida ${id}` });
    const message = `${place}: ${error.describe(io.language)}`;
    const advice = adviseOnPlugins(error);
    if (advice) return { line, code: "needs-plugin", message: `${message}\n${io.say(advice)}` };
    return { line, code: error.code, message };
  }
}
