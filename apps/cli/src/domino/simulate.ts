import { parseRules, presets, simulate, summarize } from "@tartaria/domino";
import { drawHistogram, drawRates, figure, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { type RunOptions, runInThreads } from "../bots/long-run.js";
import { PLUGGED } from "../bots/plugged.js";
import { loadRules } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";

/** `domino simulate`. */
export async function simulateHands(
  io: Io,
  options: RunOptions & { readonly seats?: number },
): Promise<void> {
  const rules = await loadRules(options.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  const run = { seed: seedOrDrawn(io, options.seed), rules, players: options.seats };
  const empty = simulate({ ...run, extensions: PLUGGED.domino.extensions }, 0);
  const { result, seconds, interrupted } = await runInThreads(io, options, empty, (thread, hands) =>
    thread.call("domino simulate", run, hands),
  );
  const summary = summarize(result);
  if (options.json) return io.printJson({ ...summary, seed: run.seed, seconds, interrupted });
  const { hands, rates, lengths } = summary;
  const [count, time] = [figure(io, hands), figure(io, seconds, 2)];
  const points = figure(io, summary.points / hands, 1);
  const seat = io.say({ en: "Seat", es: "Asiento" });
  await printLines(io, [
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
  ]);
}
