// What is told of the long runs of dominoes.
import type { Localized } from "@tartaria/core";
import type { Summary } from "@tartaria/domino";
import type { ArenaSummary } from "@tartaria/domino/bots";
import { drawHistogram, drawRates, figure, percent } from "../charts.js";
import type { Io } from "../io.js";

/** The lines of a simulation of random hands. */
export function drawSimulation(io: Io, summary: Summary, seconds: number): string[] {
  const { hands, rates, lengths } = summary;
  const [count, time] = [figure(io, hands), figure(io, seconds, 2)];
  const points = figure(io, summary.points / hands, 1);
  const seat = io.say({ en: "Seat", es: "Asiento" });
  return [
    io.say({
      en: `Random hands: ${count}, in ${time} s. One ends for ${points} points on average.`,
      es: `Manos al azar: ${count}, en ${time} s. Cada una da ${points} puntos de media.`,
    }),
    ...drawRates(
      io,
      {
        en: "Hands won by each side (95% interval)",
        es: "Manos que gana cada bando (intervalo del 95%)",
      },
      [
        ...rates.seats.map((rate, index) => [`${seat} ${index}`, rate] as const),
        [io.say({ en: "The leader", es: "Quien sale" }), rates.leader],
      ],
    ),
    ...drawRates(io, { en: "Endings", es: "Finales" }, [
      [io.say({ en: "Blocked", es: "Tranca" }), rates.blocks],
      [io.say({ en: "Tied", es: "Empate" }), rates.ties],
    ]),
    ...drawHistogram(io, { en: "Tiles laid in a hand", es: "Fichas jugadas por mano" }, lengths),
  ];
}

/** The lines of a contest between two bots. `games` is what it counts, in the plural. */
export function drawContest(
  io: Io,
  summary: ArenaSummary & { readonly bots: readonly string[]; readonly seconds: number },
  games: Localized,
): string[] {
  const { bots, seconds } = summary;
  const [count, time] = [figure(io, summary.games), figure(io, seconds, 2)];
  const rate = io.colors.bold(percent(io, summary.winRate));
  const [low, high] = summary.interval.map((end) => percent(io, end));
  const width = Math.max(8, ...bots.map((bot) => bot.length));
  const side = (bot: 0 | 1): string => {
    const [won, points] = [figure(io, summary.wins[bot]), figure(io, summary.points[bot])];
    return `  ${bots[bot]?.padEnd(width)} ${io.say({ en: `won ${won}, points ${points}`, es: `ganadas ${won}, puntos ${points}` })}`;
  };
  return [
    io.say({
      en: `${games.en} on duplicate deals: ${count}, in ${time} s.`,
      es: `${games.es} con repartos duplicados: ${count}, en ${time} s.`,
    }),
    side(0),
    side(1),
    `  ${io.say({ en: "ties", es: "empates" }).padEnd(width)} ${figure(io, summary.ties)}`,
    io.say({
      en: `${bots[0]} wins ${rate} (95% interval: ${low} to ${high}), with a tie as half.`,
      es: `${bots[0]} gana el ${rate} (intervalo del 95%: de ${low} a ${high}); un empate es media.`,
    }),
  ];
}
