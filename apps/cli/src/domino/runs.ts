// The long runs of dominoes.
import type { Localized } from "@tartaria/core";
import { summarize } from "@tartaria/domino";
import { summarizeArena } from "@tartaria/domino/bots";
import type { DominoDefinition, Settings } from "@tartaria/domino/game";
import { printLines } from "@tartaria/terminal/charts";
import { drawContest, drawSimulation } from "@tartaria/terminal/domino/results";
import type { Io } from "@tartaria/terminal/io";
import { withOutputFile } from "@tartaria/terminal/output";
import { describeForfeits } from "@tartaria/terminal/programs";
import { Progress, withProgress } from "@tartaria/terminal/progress";
import { withArena } from "../bots/arena.js";
import { readBots } from "../bots/names.js";
import { type ContestFlags, type RunFlags, runContest, runTournament } from "../bots/runs.js";
import { loadGame, type PluginFlags } from "../games.js";
import { loadSettings } from "../program/rules-option.js";
import { seedOrDrawn } from "../program/seed.js";

/** The flags that say what the bots play. */
interface TableFlags extends PluginFlags {
  readonly bots: string;
  readonly rules?: string;
  readonly seats?: number;
  readonly samples?: number;
  readonly matches?: boolean;
}

/** What those come to. */
interface Table {
  readonly game: DominoDefinition;
  readonly terms: { settings: Settings; seats?: number; samples?: number };
  /** What `-n` counts, in the plural. */
  readonly unit: Localized;
}

/** `domino simulate`. */
export async function simulate(
  io: Io,
  flags: Omit<RunFlags, "program" | "moveTime" | "startTime"> & { readonly seats?: number },
): Promise<void> {
  const { n: games, seats: players } = flags;
  const game = await loadGame("domino", flags);
  const { rules } = await loadSettings(game, flags);
  const input = { seed: seedOrDrawn(io, flags.seed), rules, players };
  const { tally, seconds, interrupted } = await withArena(io, flags, (arena) =>
    withProgress(io, games, (progress) =>
      arena.count(game, "simulateHands", {
        input,
        games,
        onProgress: (count) => progress.advance(count),
      }),
    ),
  );
  const summary = summarize(tally);
  if (flags.json) return io.printJson({ ...summary, seed: input.seed, seconds, interrupted });
  await printLines(io, drawSimulation(io, summary, seconds));
}

/** `domino arena`. */
export async function contest(io: Io, flags: ContestFlags & TableFlags): Promise<void> {
  const { game, terms, unit } = await readTable(flags);
  const { result, notes } = await runContest(io, flags, game, terms, summarizeArena);
  if (flags.json) return io.printJson(result);
  await printLines(io, [...drawContest(io, result, unit), ...notes]);
}

/** `domino tournament`. */
export async function tournament(io: Io, flags: RunFlags & TableFlags): Promise<void> {
  const { game, terms, unit } = await readTable(flags);
  await runTournament(io, flags, game, terms, unit);
}

/** `domino selfplay`. */
export async function selfplay(
  io: Io,
  flags: RunFlags & TableFlags & { readonly output?: string },
): Promise<void> {
  const { n: games, samples, matches, output = "-" } = flags;
  const { game, terms } = await readTable(flags);
  const { settings, seats: players = game.seats(settings).usual } = terms;
  const bots = readBots(game, flags, [1, players]);
  const env = { rules: settings.rules, players, matches };
  const input = { env, seed: seedOrDrawn(io, flags.seed), samples, names: bots };
  const print = (): Promise<void> =>
    withArena(io, flags, async (arena) => {
      const progress = new Progress(io, games);
      // A batch has whole games, so Ctrl-C cannot cut one in two.
      const onBatch = async (lines: string, count: number): Promise<boolean> => {
        if (io.terminal) progress.erase();
        await io.signals.interruptibly(io.print(lines));
        progress.advance(count);
        return io.closed;
      };
      const { forfeits } = await arena
        .run(game, "selfplay", { input, games, bots, samples, onBatch })
        .finally(() => progress.finish());
      arena.signal.throwIfAborted();
      for (const line of describeForfeits(io, arena, bots, forfeits).lines) io.note(line);
    });
  await (output === "-" ? print() : withOutputFile(io, output, print, { keepsPart: true }));
}

async function readTable(flags: TableFlags): Promise<Table> {
  const { rules, seats, samples, matches } = flags;
  const game = await loadGame("domino", flags);
  const settings = await loadSettings(game, { rules, hands: matches ? undefined : 1 });
  const unit = matches ? { en: "Matches", es: "Partidas" } : { en: "Hands", es: "Manos" };
  return { game, terms: { settings, seats, samples }, unit };
}
