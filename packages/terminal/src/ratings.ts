// What is told of a tournament's ratings, and of a sequential test between two bots.
import type { Arena, PlayedPairing } from "@tartaria/arena";
import { type Localized, type Rating, rateBots, type SequentialTest } from "@tartaria/core";
import { figure, percent, printLines } from "./charts.js";
import type { Io } from "./io.js";
import { sideBySide, widthOf } from "./layout.js";
import { describeForfeits } from "./programs.js";

/** A tournament as far as it has been played. */
export interface Standing {
  readonly bots: readonly string[];
  readonly seed: string;
  /** How many games a pairing has, and what they are, in the plural. */
  readonly games: number;
  readonly unit: Localized;
  /** How many pairings it has in all. */
  readonly planned: number;
  readonly pairings: PlayedPairing[];
  seconds: number;
}

/** Prints a tournament's ratings beside a cross table, or as JSON. */
export function printStanding(
  io: Io,
  arena: Pick<Arena, "faultOf">,
  { bots, seed, games, unit, planned, pairings, seconds }: Standing,
  json = false,
): Promise<void> {
  const isCutShort = pairings.length < planned;
  const ratings = rateBots(pairings);
  const forfeits = bots.map((bot) =>
    pairings.reduce((sum, played) => sum + (played.forfeits[played.bots.indexOf(bot)] ?? 0), 0),
  );
  const { forfeitCauses, lines } = describeForfeits(io, arena, bots, forfeits);
  if (json) {
    const rated = ratings.map((rating) => ({
      ...rating,
      forfeits: forfeits[bots.indexOf(rating.bot)],
    }));
    const result = { bots, ratings: rated, pairings, forfeits, forfeitCauses, seed, seconds };
    return io.printJson({ ...result, interrupted: isCutShort || undefined });
  }
  const [count, time] = [figure(io, games), figure(io, seconds, 2)];
  const cutShort = io.say({
    en: `Stopped early. Pairings played: ${pairings.length} of ${planned}.`,
    es: `Detenido antes de acabar. Emparejamientos jugados: ${pairings.length} de ${planned}.`,
  });
  return printLines(io, [
    io.say({
      en: `A round robin on duplicate deals, in ${time} s. ${unit.en} a pairing: ${count}.`,
      es: `Todos contra todos con repartos duplicados, en ${time} s. ${unit.es} por emparejamiento: ${count}.`,
    }),
    "",
    ...drawCrossTable(io, ratings, pairings),
    "",
    io.say({
      en: "Ratings average 0. Under each number is a row's score against that bot.",
      es: "La media de Elo es 0. Bajo cada número, lo que gana cada fila contra ese bot.",
    }),
    ...lines,
    ...(isCutShort ? [cutShort] : []),
  ]);
}

/** How a sequential test stands, in a few characters. */
export function describeEvidence(io: Io, { llr, bounds }: SequentialTest): string {
  return `LLR ${figure(io, llr, 2)} (±${figure(io, bounds[1], 2)})`;
}

/** What a sequential test between two bots has found, in a sentence. */
export function describeVerdict(
  io: Io,
  [one, other]: readonly string[],
  [low, high]: readonly [number, number],
  standing: SequentialTest,
): string {
  const verdicts = {
    better: {
      en: `${one} is better. It is more than ${low} Elo ahead of ${other}`,
      es: `${one} es mejor. Saca a ${other} más de ${low} puntos Elo`,
    },
    "not-better": {
      en: `${one} is not better. It is less than ${high} Elo ahead of ${other}`,
      es: `${one} no es mejor. Saca a ${other} menos de ${high} puntos Elo`,
    },
    undecided: {
      en: "undecided. It needs more games",
      es: "sin decidir. Hacen falta más partidas",
    },
  };
  const title = io.say({ en: "Sequential test", es: "Prueba secuencial" });
  return `${title}: ${io.say(verdicts[standing.verdict])}. ${describeEvidence(io, standing)}.`;
}

function drawCrossTable(
  io: Io,
  ratings: readonly Rating[],
  pairings: readonly PlayedPairing[],
): string[] {
  const signed = (elo: number): string => `${Math.round(elo) > 0 ? "+" : ""}${Math.round(elo)}`;
  const score = (bot: string, rival: string): string => {
    const played = pairings.find(({ bots }) => bots.includes(bot) && bots.includes(rival));
    if (!played || bot === rival) return "·";
    return percent(io, played.bots[0] === bot ? played.winRate : 1 - played.winRate);
  };
  const column = (title: string, cell: (rating: Rating, rank: number) => string): string[] => {
    const cells = [title, ...ratings.map(cell)];
    const width = Math.max(...cells.map((text) => widthOf(text)));
    return cells.map((text) => text.padStart(width));
  };
  const to = io.say({ en: " to ", es: " a " });
  const [heading = "", ...rows] = sideBySide(
    [
      column("", (_, rank) => String(rank + 1)),
      ["bot", ...ratings.map(({ bot }) => bot)],
      column("Elo", ({ elo }) => signed(elo)),
      column(io.say({ en: "95% interval", es: "intervalo del 95%" }), ({ interval }) =>
        interval.map(signed).join(to),
      ),
      ...ratings.map((rival, rank) => column(String(rank + 1), ({ bot }) => score(bot, rival.bot))),
    ],
    2,
  );
  return [io.colors.bold(heading), ...rows];
}
