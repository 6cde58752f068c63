// What is told of the card game's long runs.
import {
  ABILITIES,
  abilityName,
  type Rules,
  raceName,
  type Summary,
  type Tally,
} from "@tartaria/combat";
import type { ArenaSummary } from "@tartaria/combat/bots";
import { rateOf } from "@tartaria/core";
import { drawHistogram, drawRates, figure, percent } from "../charts.js";
import type { Io } from "../io.js";

/** The lines of a simulation. `names` has what follows each player's number. */
export function drawSimulation(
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

/** The lines of a contest between two bots. `notes` go before its charts. */
export function drawContest(
  io: Io,
  summary: ArenaSummary & { readonly bots: readonly string[]; readonly seconds: number },
  rules: Rules,
  notes: readonly string[],
): string[] {
  const { bots, seconds } = summary;
  const [count, time] = [figure(io, summary.matches), figure(io, seconds, 2)];
  const rate = io.colors.bold(percent(io, summary.winRate));
  const [low, high] = summary.interval.map((end) => percent(io, end));
  const first = percent(io, summary.firstWins / summary.matches);
  return [
    io.say({
      en: `Matches on duplicate deals: ${count}, in ${time} s.`,
      es: `Partidas con repartos duplicados: ${count}, en ${time} s.`,
    }),
    io.say({
      en: `${bots[0]} wins ${rate} against ${bots[1]} (95% interval: ${low} to ${high}).`,
      es: `${bots[0]} gana el ${rate} contra ${bots[1]} (intervalo del 95%: de ${low} a ${high}).`,
    }),
    io.say({
      en: `Whoever chooses first wins ${first}. A player makes a median of ${summary.medianDecisions} decisions.`,
      es: `Quien elige primero gana el ${first}. La mediana de decisiones por jugador es ${summary.medianDecisions}.`,
    }),
    ...notes,
    ...drawRaces(io, summary.races, rules),
    ...drawUsage(io, summary, bots[0] ?? ""),
  ];
}

function drawUsage(io: Io, { usage }: ArenaSummary, bot: string): string[] {
  const names = new Map([
    ["parry", io.say({ en: "parry", es: "parar" })],
    ["take", io.say({ en: "take the blow", es: "encajar" })],
    ...ABILITIES.map((ability) => [ability, abilityName(ability, io.language)] as const),
  ]);
  const rows = Object.entries(usage)
    .filter(([, { offered }]) => offered > 0)
    .map(([key, { offered, taken }]) => [names.get(key) ?? key, rateOf(taken, offered)] as const);
  const title = {
    en: `How often ${bot} does each thing when it may (95% interval)`,
    es: `Cuánto hace ${bot} cada cosa cuando puede (intervalo del 95%)`,
  };
  return rows.length > 0 ? drawRates(io, title, rows) : [];
}

/** A chart of how each race fared in a run, or nothing if no two races met. */
function drawRaces(io: Io, tallies: Tally["races"], rules: Rules): string[] {
  const races = Object.entries(tallies)
    .filter(([, { won, lost }]) => won + lost > 0)
    .map(([race, { won, lost }]) => {
      const name = raceName(race, io.language, rules.races[race]?.names);
      return [name, rateOf(won, won + lost)] as const;
    });
  const byRace = {
    en: "Decided rounds won against other races (95% interval)",
    es: "Rondas decididas que gana a otras razas (intervalo del 95%)",
  };
  return races.length > 0 ? drawRates(io, byRace, races) : [];
}
