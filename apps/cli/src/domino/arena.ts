import { parseRules, presets } from "@tartaria/domino";
import { type ArenaTally, BOTS, summarizeArena } from "@tartaria/domino/bots";
import { figure, percent, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { type ArenaFlags, checkLength, contest } from "../bots/arena.js";
import type { RunOptions } from "../bots/long-run.js";
import { readBots } from "../bots/names.js";
import { PLUGGED } from "../bots/plugged.js";
import { botNames } from "../bots/roll.js";
import { prepareRun } from "../bots/runs.js";
import { type Field, playTournament } from "../bots/tournament.js";
import { loadRules } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";

interface ContestFlags {
  readonly bots: string;
  readonly rules?: string;
  readonly samples?: number;
  readonly seats?: number;
  readonly matches?: boolean;
}

/** `domino arena`. */
export async function runArena(io: Io, options: ArenaFlags & ContestFlags): Promise<void> {
  checkLength(options);
  const { known, games, prepare } = await describeField(options);
  const bots = readBots(options.bots, known, [2, 2]);
  const seed = seedOrDrawn(io, options.seed);
  const { result, seconds, fields, lines } = await contest(
    io,
    options,
    bots,
    await prepare(bots, seed),
  );
  const summary = summarizeArena(result);
  if (options.json) return io.printJson({ bots, ...summary, ...fields, seed, seconds });
  const [count, time] = [figure(io, summary.matches ?? summary.hands), figure(io, seconds, 2)];
  const rate = io.colors.bold(percent(io, summary.winRate));
  const [low, high] = summary.interval.map((end) => percent(io, end));
  const width = Math.max(8, ...bots.map((bot) => bot.length));
  const side = (bot: 0 | 1): string => {
    const [won, points] = [figure(io, summary.wins[bot]), figure(io, summary.points[bot])];
    return `  ${bots[bot]?.padEnd(width)} ${io.say({ en: `won ${won}, points ${points}`, es: `ganadas ${won}, puntos ${points}` })}`;
  };
  await printLines(io, [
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
    ...lines,
  ]);
}

/** `domino tournament`. */
export async function runTournament(io: Io, options: RunOptions & ContestFlags): Promise<void> {
  await playTournament(io, options, await describeField(options));
}

async function describeField(flags: ContestFlags): Promise<Field<ArenaTally>> {
  const { samples, seats: players, matches } = flags;
  const rules = await loadRules(flags.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  return {
    known: botNames("domino", BOTS),
    games: matches ? { en: "Matches", es: "Partidas" } : { en: "Hands", es: "Manos" },
    prepare: (names, seed) =>
      prepareRun({
        name: "domino arena",
        options: { seed, rules, players, matches },
        bots: names.map((name) => ({ game: "domino", name, samples })),
      }),
    summarize: summarizeArena,
  };
}
