import { type Rules, type Summary, summarize } from "@tartaria/combat";
import { printable } from "@tartaria/core";
import { countIn } from "@tartaria/core/engine";
import { drawHistogram, drawRates, figure, percent, printLines } from "@tartaria/terminal/charts";
import { drawRaces } from "@tartaria/terminal/combat/races";
import type { Io } from "@tartaria/terminal/io";
import { describeForfeits, forfeitCauses } from "../bots/forfeits.js";
import { type RunOptions, runInThreads } from "../bots/long-run.js";
import { PROGRAMS } from "../bots/roll.js";
import { prepareRun } from "../bots/runs.js";
import { seedOrDrawn } from "../program/seed.js";
import { type CharacterFlags, loadChecks, loadRoster } from "./characters.js";
import { botKinds, readPlayers } from "./seats.js";

interface SimulateOptions extends RunOptions, CharacterFlags {
  readonly roster?: string;
  readonly players?: string;
}

/** `combat simulate`. */
export async function simulateCombat(io: Io, options: SimulateOptions): Promise<void> {
  const { roster, players } = options;
  const checks = await loadChecks(options);
  const { date, rules } = checks;
  const seats = players === undefined ? [] : readPlayers(players, rules, botKinds());
  const bots = seats.map(({ kind }) => kind);
  const characters = roster === undefined ? undefined : await loadRoster(io, roster, checks);
  const run = { seed: seedOrDrawn(io, options.seed), date, rules, characters };
  const forfeits = [0, 0];
  const { empty, play } = await prepareRun(
    { name: "combat simulate", options: run, bots: bots.map((name) => ({ game: "combat", name })) },
    (seat) => countIn(forfeits, seat),
  );
  const { result, seconds, interrupted } = await runInThreads(io, options, empty, play);
  const summary = summarize(result);
  if (options.json) {
    const hasProgram = bots.some((bot) => PROGRAMS.has(bot));
    const lapses = hasProgram && { forfeits, forfeitCauses: forfeitCauses(io, bots, forfeits) };
    return io.printJson({ ...summary, ...lapses, seed: run.seed, seconds, interrupted });
  }
  const names = seats.map(({ name, kind }) => ` (${name ? printable(name) : kind})`);
  await printLines(io, [
    ...describe(io, summary, rules, seconds, names),
    ...describeForfeits(io, bots, forfeits),
  ]);
}

function describe(
  io: Io,
  summary: Summary,
  rules: Rules,
  seconds: number,
  names: readonly string[],
): string[] {
  const { matches, rounds, drawnRounds, attacks, rates } = summary;
  const [count, time] = [figure(io, matches), figure(io, seconds, 2)];
  const [length, blows] = [figure(io, rounds / matches, 1), figure(io, attacks / matches, 1)];
  const drawn = percent(io, drawnRounds / Math.max(1, rounds));
  const player = io.say({ en: "Player", es: "Jugador" });
  return [
    io.say({ en: `Matches: ${count}, in ${time} s.`, es: `Partidas: ${count}, en ${time} s.` }),
    io.say({
      en: `A match has ${length} rounds and ${blows} attacks on average; ${drawn} of rounds are drawn.`,
      es: `Cada una dura ${length} rondas y ${blows} ataques de media; se empata el ${drawn} de las rondas.`,
    }),
    ...drawRates(
      io,
      { en: "Matches won (95% interval)", es: "Partidas ganadas (intervalo del 95%)" },
      [
        ...rates.players.map(
          (rate, seat) => [`${player} ${seat + 1}${names[seat] ?? ""}`, rate] as const,
        ),
        [io.say({ en: "Whoever starts", es: "Quien empieza" }), rates.starter],
      ],
    ),
    ...drawRaces(io, summary.races, rules),
    ...drawHistogram(io, { en: "Rounds in a match", es: "Rondas por partida" }, summary.lengths),
  ];
}
