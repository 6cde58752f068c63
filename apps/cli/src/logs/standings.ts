import { type Localized, listOf, printable } from "@tartaria/core";
import type { Standing } from "@tartaria/domino";
import { countStandings } from "@tartaria/domino";
import { figure, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { sideBySide } from "@tartaria/terminal/layout";
import { type JsonOption, readLog } from "./read.js";

const COLUMNS = [
  ["matches", { en: "MATCHES", es: "PARTIDAS" }],
  ["wins", { en: "WINS", es: "GANADAS" }],
  ["points", { en: "POINTS", es: "PUNTOS" }],
] as const;

/** `logs standings`. */
export async function printStandings(io: Io, { json }: JsonOption): Promise<void> {
  const { players, pairs } = await countStandings(readLog(io));
  if (json) return io.printJson({ players, pairs });
  if (players.length === 0) {
    return io.printLine({
      en: "No match of dominoes has been finished yet.",
      es: "Todavía no se ha terminado ninguna partida de dominó.",
    });
  }
  const byPair = pairs.length > 0 ? ["", ...drawRows(io, { en: "PAIR", es: "PAREJA" }, pairs)] : [];
  await printLines(io, [...drawRows(io, { en: "PLAYER", es: "JUGADOR" }, players), ...byPair]);
}

function drawRows(io: Io, title: Localized, rows: readonly Standing[]): string[] {
  const names = rows.map(({ players }) => printable(listOf(players, io.language)));
  const figures = COLUMNS.map(([field, heading]) =>
    [io.say(heading), ...rows.map((row) => figure(io, row[field]))].map((cell) => cell.padStart(8)),
  );
  const [heading = "", ...lines] = sideBySide([[io.say(title), ...names], ...figures], 2);
  return [io.colors.bold(heading), ...lines];
}
