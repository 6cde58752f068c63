import { raceName, type Summary, simulate, summarize } from "@tartaria/combat";
import { printable } from "@tartaria/core";
import { drawHistogram, drawRates, figure, percent, printLines } from "../io/charts.js";
import type { Io } from "../io/io.js";
import { type RunOptions, runInThreads } from "../io/long-run.js";
import { seedOrDrawn } from "../io/seed.js";
import { type CharacterFlags, loadChecks, loadRoster } from "./characters.js";
import { readPlayers } from "./seats.js";

interface SimulateOptions extends RunOptions, CharacterFlags {
  readonly roster?: string;
  readonly players?: string;
}

/** `combat simulate`. */
export async function simulateCombat(io: Io, options: SimulateOptions): Promise<void> {
  const { roster, players } = options;
  const checks = await loadChecks(options);
  const { date, rules } = checks;
  const seats = players === undefined ? [] : readPlayers(players, rules, ["bot", "random"]);
  const kinds = seats.map(({ kind }) => kind);
  const characters = roster === undefined ? undefined : await loadRoster(io, roster, checks);
  const run = { seed: seedOrDrawn(io, options.seed), date, rules, characters };
  const { result, seconds } = await runInThreads(io, options, simulate(run, 0), (thread, games) =>
    thread.call("combat simulate", run, kinds, games),
  );
  const summary = summarize(result);
  if (options.json) return io.printJson({ ...summary, seed: run.seed, seconds });
  const names = seats.map(({ name, kind }) => ` (${name ? printable(name) : kind})`);
  await printLines(io, describe(io, summary, seconds, names));
}

function describe(io: Io, summary: Summary, seconds: number, names: readonly string[]): string[] {
  const { matches, rounds, drawnRounds, attacks, rates } = summary;
  const [count, time] = [figure(io, matches), figure(io, seconds, 2)];
  const [length, blows] = [figure(io, rounds / matches, 1), figure(io, attacks / matches, 1)];
  const drawn = percent(io, drawnRounds / rounds);
  const player = io.say({ en: "Player", es: "Jugador" });
  const races = Object.entries(rates.races)
    .filter(([race]) => summary.races[race]?.won || summary.races[race]?.lost)
    .map(([race, rate]) => [raceName(race, io.language), rate] as const);
  const byRace = {
    en: "Decided rounds won against other races (95% interval)",
    es: "Rondas decididas que gana a otras razas (intervalo del 95%)",
  };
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
    ...(races.length > 0 ? drawRates(io, byRace, races) : []),
    ...drawHistogram(io, { en: "Rounds in a match", es: "Rondas por partida" }, summary.lengths),
  ];
}
