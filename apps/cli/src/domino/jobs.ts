// The engine's long functions as a thread calls them, with its own copy of the game and its plugins.
import type { Batch } from "@tartaria/arena";
import { gameSeed, printable } from "@tartaria/core";
import type {
  AsyncBot,
  LegalAction,
  Match,
  SimulationOptions,
  Solution,
  SolveOptions,
  Tally,
  View,
} from "@tartaria/domino";
import type { advise, ReviewedMove, reviewHands } from "@tartaria/domino/bots";
import type { EnvOptions } from "@tartaria/domino/env";
import type { DominoDefinition as Game } from "@tartaria/domino/game";
import type { Exercise, HandMarks, PlayedHand, Puzzle } from "@tartaria/domino/training";
import { hasCode } from "@tartaria/terminal/stops";

/** Some hands of `domino simulate`. */
export async function simulateHands(
  { extensions }: Game,
  options: SimulationOptions,
  { games }: Batch,
): Promise<Tally> {
  return (await import("@tartaria/domino")).simulate({ ...options, extensions }, games);
}

/** `solve`, with the seconds that it took. */
export async function solve(
  { extensions }: Game,
  position: unknown,
  options: SolveOptions,
): Promise<Solution & { readonly seconds: number }> {
  const engine = await import("@tartaria/domino");
  const started = performance.now();
  const solution = engine.solve(position, { ...options, extensions });
  return { ...solution, seconds: (performance.now() - started) / 1000 };
}

/** `advise`. */
export async function hint(
  { extensions }: Game,
  view: View,
  legal: readonly LegalAction[],
): Promise<ReturnType<typeof advise>> {
  return (await import("@tartaria/domino/bots")).advise(view, legal, { extensions });
}

/** `poseExercise`. */
export async function puzzle({ extensions }: Game, exercise: Exercise): Promise<Puzzle> {
  return (await import("@tartaria/domino/training")).poseExercise(exercise, extensions);
}

/** `markHand`. */
export async function mark({ extensions }: Game, hand: PlayedHand): Promise<HandMarks> {
  return (await import("@tartaria/domino/training")).markHand(hand, extensions);
}

let reviewing: Iterator<ReviewedMove[], void> | undefined;

/** `reviewHands`, a hand a call. Given a match it begins on that, and given none it goes on. */
export async function review(
  { extensions }: Game,
  match?: Parameters<typeof reviewHands>,
): Promise<ReviewedMove[] | undefined> {
  const bots = await import("@tartaria/domino/bots");
  if (match) reviewing = bots.reviewHands(match[0], { ...match[1], extensions });
  return reviewing?.next().value ?? undefined;
}

/** The lines of some games of `domino selfplay`. One that is forfeited has no result to learn from, so it is left out. */
export async function selfplay(
  definition: Game,
  input: { env: EnvOptions; seed: string; samples?: number; names: readonly string[] },
  { games: [from, to], bots }: Batch<Match>,
): Promise<string> {
  const { createEnv, recordEpisode } = await import("@tartaria/domino/env");
  const { seed, samples, names } = input;
  const env = createEnv({ ...input.env, extensions: definition.extensions });
  const seated = await Promise.all(
    bots.map(async (bot, place) => ({
      name: String(names[place]),
      bot: (typeof bot === "string" ? await definition.loadBot(bot, { samples }) : bot) as AsyncBot,
    })),
  );
  let lines = "";
  for (let game = from; game < to; game++) {
    const decisions = await recordEpisode(env, seated, gameSeed(seed, game)).catch(
      (error: unknown) => (hasCode(error, "forfeit") ? [] : Promise.reject(error)),
    );
    for (const decision of decisions)
      lines += `${printable(JSON.stringify({ game, ...decision }))}\n`;
  }
  return lines;
}
