import { ABILITIES, abilityName, parseRules, presets, type Rules } from "@tartaria/combat";
import { type ArenaSummary, type ArenaTally, summarizeArena } from "@tartaria/combat/bots";
import { rateOf } from "@tartaria/core";
import { drawRates, figure, percent, printLines } from "@tartaria/terminal/charts";
import { drawRaces } from "@tartaria/terminal/combat/races";
import type { Io } from "@tartaria/terminal/io";
import { type ArenaFlags, checkLength, contest } from "../bots/arena.js";
import type { RunOptions } from "../bots/long-run.js";
import { readBots } from "../bots/names.js";
import { PLUGGED } from "../bots/plugged.js";
import { prepareRun } from "../bots/runs.js";
import { type Field, playTournament } from "../bots/tournament.js";
import { loadRules } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";
import { botKinds } from "./seats.js";

/** `combat arena`. */
export async function runArena(io: Io, options: ArenaFlags): Promise<void> {
  checkLength(options);
  const { known, rules, prepare } = await describeField(options);
  const bots = readBots(options.bots, known, [2, 2]).map((name) =>
    name === "bot" ? "expert" : name,
  );
  const seed = seedOrDrawn(io, options.seed);
  const { result, seconds, fields, lines } = await contest(
    io,
    options,
    bots,
    await prepare(bots, seed),
  );
  const summary = summarizeArena(result);
  if (options.json) return io.printJson({ bots, ...summary, ...fields, seed, seconds });

  const [count, time] = [figure(io, summary.matches), figure(io, seconds, 2)];
  const rate = io.colors.bold(percent(io, summary.winRate));
  const [low, high] = summary.interval.map((end) => percent(io, end));
  const first = percent(io, summary.firstWins / summary.matches);
  await printLines(io, [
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
    ...lines,
    ...drawRaces(io, summary.races, rules),
    ...drawUsage(io, summary, bots[0] ?? ""),
  ]);
}

/** `combat tournament`. */
export async function runTournament(
  io: Io,
  options: RunOptions & { readonly bots: string },
): Promise<void> {
  await playTournament(io, options, await describeField(options));
}

async function describeField({
  rules: option = "conquest",
}: Pick<RunOptions, "rules">): Promise<Field<ArenaTally> & { readonly rules: Rules }> {
  const rules = await loadRules(option, { presets, parseRules }, PLUGGED.combat.extensions);
  return {
    rules,
    known: botKinds(),
    games: { en: "Matches", es: "Partidas" },
    prepare: (names, seed) =>
      prepareRun({
        name: "combat arena",
        options: { seed, rules },
        bots: names.map((name) => ({ game: "combat", name })),
      }),
    summarize: summarizeArena,
  };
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
