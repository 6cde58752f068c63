import { printable, quote } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";
import { type JsonOption, readLog, sayNoGames } from "./read.js";

interface ListOptions extends JsonOption {
  readonly game?: string;
  readonly last?: number;
}

/** `logs list`. The columns have fixed widths, so that rows can be printed as they are read. */
export async function listLogs(io: Io, options: ListOptions): Promise<void> {
  let seen = 0;
  let listed = 0;
  for await (const record of readLog(io, "newest")) {
    seen++;
    if (options.game !== undefined && record.game !== options.game) continue;
    const { id, game, time, summary } = record;
    if (options.json) await io.printJson({ id, game, time, summary });
    else await io.print((listed === 0 ? heading(io) : "") + describe(io, record));
    if (++listed === options.last) return;
  }
  if (seen === 0) await sayNoGames(io, options);
  else if (listed === 0) {
    const name = quote(options.game);
    io.note({ en: `There are no games of ${name}.`, es: `No hay partidas de ${name}.` });
  }
}

function heading(io: Io): string {
  const names = io.say({ en: "ID WHEN GAME SUMMARY", es: "ID CUÁNDO JUEGO RESUMEN" });
  return `${io.colors.bold(row(names.split(" ")))}\n`;
}

function describe(io: Io, { id, time, game, summary }: LogRecord): string {
  const moment = new Date(time);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  const line = [...row([id, local.slice(0, 16).replace("T", " "), game, printable(summary)])];
  // At a terminal a row that wrapped would break the table.
  return `${(io.terminal && line.length > io.width ? [...line.slice(0, io.width - 1), "…"] : line).join("")}\n`;
}

function row(cells: readonly string[]): string {
  return cells.map((cell, column) => cell.padEnd([12, 16, 9][column] ?? 0)).join("  ");
}
