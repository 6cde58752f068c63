// What `domino tournament` and `combat tournament` share.
import { type Localized, type Rating, rateBots, TartariaError } from "@tartaria/core";
import { figure, percent, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { sideBySide, widthOf } from "@tartaria/terminal/layout";
import { seedOrDrawn } from "../program/seed.js";
import type { ContestTally } from "./arena.js";
import { describeForfeits, forfeitCauses } from "./forfeits.js";
import { type RunOptions, runInThreads } from "./long-run.js";
import { readBots } from "./names.js";
import { PROGRAMS } from "./roll.js";
import type { PreparedRun } from "./runs.js";

/** What a tournament needs of a game. */
export interface Field<Tally> {
  /** The bots that may enter. */
  readonly known: readonly string[];
  /** What `-n` counts, in the plural. */
  readonly games: Localized;
  readonly prepare: (bots: readonly string[], seed: string) => Promise<PreparedRun<Tally>>;
  readonly summarize: (tally: Tally) => Score;
}

/** What one pairing shows. */
interface Score extends ContestTally {
  readonly wins: readonly number[];
  readonly winRate: number;
  readonly interval: readonly number[];
}

interface Played extends Score {
  readonly bots: readonly [string, string];
}

/** A tournament as far as it has been played. */
interface Standing {
  readonly bots: readonly string[];
  readonly seed: string;
  /** How many pairings it has in all. */
  readonly planned: number;
  readonly pairings: Played[];
  seconds: number;
}

const MOST_BOTS = 64;

/** Plays every bot against every other, and prints their ratings and a cross table. Whatever stops it, the finished pairings are printed. */
export async function playTournament<Tally extends ContestTally>(
  io: Io,
  options: RunOptions & { readonly bots: string },
  field: Field<Tally>,
): Promise<void> {
  const bots = readEntrants(options.bots, field.known);
  const seed = seedOrDrawn(io, options.seed);
  const pairs = bots.flatMap((one, place) =>
    bots.slice(place + 1).map((other) => [one, other] as const),
  );
  const standing: Standing = { bots, seed, planned: pairs.length, pairings: [], seconds: 0 };
  const playAll = async (): Promise<void> => {
    for (const [place, pair] of pairs.entries()) {
      // Each pairing has deals of its own, since the ratings' intervals take pairings to be independent.
      const { empty, play } = await field.prepare(pair, `${seed}/${pair.join(",")}`);
      const label = `${place + 1}/${pairs.length}  ${pair.join(" – ")}`;
      if (process.stderr.isTTY) io.note(label);
      const timed = await runInThreads(io, { ...options, label }, empty, play);
      const { wins, forfeits, deals, winRate, interval } = field.summarize(timed.result);
      standing.pairings.push({ bots: pair, wins, forfeits, deals, winRate, interval });
      standing.seconds += timed.seconds;
      await Promise.all(pair.map((bot) => PROGRAMS.get(bot)?.stopAll()));
    }
  };
  try {
    await io.signals.guard(playAll);
  } finally {
    if (standing.pairings.length > 0) await printStanding(io, options, field.games, standing);
  }
}

async function printStanding(
  io: Io,
  options: RunOptions,
  games: Localized,
  { bots, seed, planned, pairings, seconds }: Standing,
): Promise<void> {
  const isCutShort = pairings.length < planned;
  const ratings = rateBots(pairings);
  const forfeits = bots.map((bot) =>
    pairings.reduce((sum, played) => sum + (played.forfeits[played.bots.indexOf(bot)] ?? 0), 0),
  );
  if (options.json) {
    const rated = ratings.map((rating) => ({
      ...rating,
      forfeits: forfeits[bots.indexOf(rating.bot)],
    }));
    const causes = forfeitCauses(io, bots, forfeits);
    return io.printJson({
      bots,
      ratings: rated,
      pairings,
      forfeits,
      forfeitCauses: causes,
      seed,
      seconds,
      ...(isCutShort && { interrupted: true }),
    });
  }
  const [count, time] = [figure(io, options.n), figure(io, seconds, 2)];
  const cutShort = io.say({
    en: `Stopped early. Pairings played: ${pairings.length} of ${planned}.`,
    es: `Detenido antes de acabar. Emparejamientos jugados: ${pairings.length} de ${planned}.`,
  });
  await printLines(io, [
    io.say({
      en: `A round robin on duplicate deals, in ${time} s. ${games.en} a pairing: ${count}.`,
      es: `Todos contra todos con repartos duplicados, en ${time} s. ${games.es} por emparejamiento: ${count}.`,
    }),
    "",
    ...drawCrossTable(io, ratings, pairings),
    "",
    io.say({
      en: "Ratings average 0. Under each number is a row's score against that bot.",
      es: "La media de Elo es 0. Bajo cada número, lo que gana cada fila contra ese bot.",
    }),
    ...describeForfeits(io, bots, forfeits),
    ...(isCutShort ? [cutShort] : []),
  ]);
}

function readEntrants(option: string, known: readonly string[]): string[] {
  const bots = readBots(option, known, [2, MOST_BOTS]);
  const twice = bots.find((bot, place) => bots.indexOf(bot) !== place);
  if (twice === undefined) return bots;
  throw new TartariaError("bad-usage", {
    en: `--bots: ${twice} is listed twice. A bot enters a tournament once.`,
    es: `--bots: ${twice} aparece dos veces. Un bot entra en un torneo una sola vez.`,
  });
}

function drawCrossTable(io: Io, ratings: readonly Rating[], pairings: readonly Played[]): string[] {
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
