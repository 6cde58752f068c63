import { quote, TartariaError } from "@tartaria/core";
import { parseRules, presets } from "@tartaria/domino";
import { arena, BOTS, type BotName, summarizeArena } from "@tartaria/domino/bots";
import { figure, percent, printLines } from "../io/charts.js";
import type { Io } from "../io/io.js";
import { type RunOptions, runInThreads } from "../io/long-run.js";
import { loadRules } from "../io/rules-option.js";
import { seedOrDrawn } from "../io/seed.js";

interface ArenaFlags extends RunOptions {
  readonly bots: string;
  readonly samples?: number;
}

/** `domino arena`. */
export async function runArena(io: Io, options: ArenaFlags): Promise<void> {
  const bots = readBots(options.bots);
  const rules = await loadRules(options.rules, { presets, parseRules });
  const run = { seed: seedOrDrawn(io, options.seed), rules, bots, samples: options.samples };
  const { result, seconds } = await runInThreads(io, options, arena(run, 0), (thread, hands) =>
    thread.call("domino arena", run, hands),
  );
  const summary = summarizeArena(result);
  if (options.json) return io.printJson({ bots, ...summary, seed: run.seed, seconds });
  const [count, time] = [figure(io, summary.hands), figure(io, seconds, 2)];
  const rate = io.colors.bold(percent(io, summary.winRate));
  const [low, high] = summary.interval.map((end) => percent(io, end));
  const side = (bot: 0 | 1): string => {
    const [won, points] = [figure(io, summary.wins[bot]), figure(io, summary.points[bot])];
    return `  ${bots[bot].padEnd(8)} ${io.say({ en: `won ${won}, points ${points}`, es: `ganadas ${won}, puntos ${points}` })}`;
  };
  await printLines(io, [
    io.say({
      en: `Hands on duplicate deals: ${count}, in ${time} s.`,
      es: `Manos con repartos duplicados: ${count}, en ${time} s.`,
    }),
    side(0),
    side(1),
    `  ${io.say({ en: "ties", es: "empates" }).padEnd(8)} ${figure(io, summary.ties)}`,
    io.say({
      en: `${bots[0]} wins ${rate} (95% interval: ${low} to ${high}), with a tie as half.`,
      es: `${bots[0]} gana el ${rate} (intervalo del 95%: de ${low} a ${high}); un empate es media.`,
    }),
  ]);
}

function readBots(option: string): [BotName, BotName] {
  const [one, other, ...rest] = option
    .split(",")
    .map((word) => BOTS.find((name) => name === word.trim().toLowerCase()));
  if (one && other && rest.length === 0) return [one, other];
  throw new TartariaError("bad-usage", {
    en: `--bots: found ${quote(option)}; expected two of these, with a comma between: ${BOTS.join(", ")}.`,
    es: `--bots: se encontró ${quote(option)}; se esperaban dos de estos, con una coma: ${BOTS.join(", ")}.`,
  });
}
