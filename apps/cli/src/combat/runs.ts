// The card game's long runs.
import { summarize } from "@tartaria/combat";
import { summarizeArena } from "@tartaria/combat/bots";
import { printable } from "@tartaria/core";
import { printLines } from "@tartaria/terminal/charts";
import { drawContest, drawSimulation } from "@tartaria/terminal/combat/results";
import type { Io } from "@tartaria/terminal/io";
import { describeForfeits } from "@tartaria/terminal/programs";
import { withProgress } from "@tartaria/terminal/progress";
import { withArena } from "../bots/arena.js";
import { botNames, readPrograms } from "../bots/names.js";
import { type ContestFlags, type RunFlags, runContest, runTournament } from "../bots/runs.js";
import { loadGame } from "../games.js";
import { loadSettings } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";
import { type CharacterFlags, loadChecks, loadRoster } from "./characters.js";
import { readPlayers } from "./seats.js";

/** `combat simulate`. */
export async function simulate(
  io: Io,
  flags: RunFlags & CharacterFlags & { readonly roster?: string; readonly players?: string },
): Promise<void> {
  const { roster, players, n: games } = flags;
  const [game, checks] = [await loadGame("combat", flags), await loadChecks(flags)];
  const { date, rules } = checks;
  const seats = players === undefined ? [] : readPlayers(players, rules, botNames(game, flags));
  const bots = seats.map(({ kind }) => kind);
  const characters = roster === undefined ? undefined : await loadRoster(io, roster, checks);
  const input = { seed: seedOrDrawn(io, flags.seed), date, rules, characters };
  await withArena(io, flags, async (arena) => {
    const { tally, forfeits, seconds, interrupted } = await withProgress(io, games, (progress) =>
      arena.count(game, "simulateMatches", {
        input,
        games,
        bots,
        onProgress: (count) => progress.advance(count),
      }),
    );
    const summary = summarize(tally);
    const { forfeitCauses, lines } = describeForfeits(io, arena, bots, forfeits);
    const hasProgram = bots.some((name) => readPrograms(flags).has(name));
    const lapses = hasProgram && { forfeits, forfeitCauses };
    if (flags.json)
      return io.printJson({ ...summary, ...lapses, seed: input.seed, seconds, interrupted });
    const names = seats.map(({ name, kind }) => ` (${name ? printable(name) : kind})`);
    await printLines(io, [...drawSimulation(io, summary, rules, seconds, names), ...lines]);
  });
}

/** `combat arena`. */
export async function contest(io: Io, flags: ContestFlags): Promise<void> {
  const game = await loadGame("combat", flags);
  const settings = await loadSettings(game, flags);
  const { result, notes } = await runContest(io, flags, game, { settings }, summarizeArena);
  if (flags.json) return io.printJson(result);
  await printLines(io, drawContest(io, result, settings.rules, notes));
}

/** `combat tournament`. */
export async function tournament(
  io: Io,
  flags: RunFlags & { readonly bots: string },
): Promise<void> {
  const game = await loadGame("combat", flags);
  await runTournament(io, flags, game, { settings: await loadSettings(game, flags) });
}
