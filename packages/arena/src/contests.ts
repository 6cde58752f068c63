import {
  type ContestOptions,
  type ContestScore,
  type ContestTally,
  type GameDefinition,
  type Rating,
  rateBots,
  type SequentialTest,
  scoreContest,
  sequentialTest,
} from "@tartaria/core";
import { badOption, checkOptions, checkRivals, parseSeed } from "@tartaria/core/engine";
import type { Arena, RunResult } from "./arena.js";

/** Who plays what, on duplicate deals. */
export interface Entry extends Omit<ContestOptions, "bots"> {
  /** The bots, by name. */
  readonly bots: readonly string[];
  /** How many games two bots play. */
  readonly games: number;
  /** Hears how many more games have been counted, and how a sequential test stands. */
  readonly onProgress?: (games: number, test?: SequentialTest) => void;
}

/** What came of a contest between two bots, A and B. */
export interface ContestResult<Tally = ContestTally> extends RunResult, ContestScore {
  /** Its counts, with any that the game adds. */
  readonly tally: Tally;
  /** How the sequential test stands, if one was asked for. */
  readonly sprt?: SequentialTest;
}

/** One pairing of a tournament, from its first bot's side. */
export interface PlayedPairing extends Omit<ContestTally, "games">, Omit<ContestScore, "ties"> {
  /** Who played. */
  readonly bots: readonly [string, string];
}

/** A round robin. */
export interface TournamentOptions extends Entry {
  /** Hears of each pairing as it starts. */
  readonly onStart?: (bots: readonly [string, string]) => void;
  /** Hears of each as it ends, so that a tournament which is stopped or fails loses none. */
  readonly onPairing?: (pairing: PlayedPairing, seconds: number) => void;
}

const ENTRY = ["bots", "games", "seed", "settings", "seats", "samples", "onProgress"];

/**
 * Plays two bots against each other. With `sprt`, it stops once it is clear whether A is `high` Elo ahead of B, or only
 * `low`. If the arena's signal aborts, it resolves to the games counted so far, or rejects if there are none.
 */
export async function playContest<Tally extends ContestTally = ContestTally>(
  arena: Arena,
  game: GameDefinition,
  options: Entry & { readonly sprt?: readonly [low: number, high: number] },
): Promise<ContestResult<Tally>> {
  checkOptions(options, [...ENTRY, "sprt"]);
  const { bots, games, sprt: bounds, onProgress, ...input } = options;
  let sprt: SequentialTest | undefined;
  const run = await arena.count(game, "contest", {
    input: input as never,
    bots: checkRivals(bots),
    samples: input.samples,
    games,
    fixedBatches: bounds !== undefined,
    onProgress: (count, tally) => {
      sprt = bounds && sequentialTest((tally as Tally).deals, ...bounds);
      onProgress?.(count, sprt);
      return sprt && sprt.verdict !== "undecided";
    },
  });
  const tally = run.tally as Tally;
  return { ...run, ...scoreContest(tally), tally, forfeits: tally.forfeits, sprt };
}

/** Plays every bot against every other, and rates them, best first. If the arena's signal aborts, it rejects. */
export async function playTournament(
  arena: Arena,
  game: GameDefinition,
  options: TournamentOptions,
): Promise<{ readonly ratings: Rating[]; readonly pairings: PlayedPairing[] }> {
  checkOptions(options, [...ENTRY, "onStart", "onPairing"]);
  const { bots, onStart, onPairing, ...entry } = options;
  if (!Array.isArray(bots) || bots.length < 2 || new Set(bots).size < bots.length) {
    throw badOption(
      "bots",
      { en: "two or more different bots", es: "dos o más bots distintos" },
      bots,
    );
  }
  for (const bot of bots) arena.findBot(game, bot);
  const pairs = bots.flatMap((one, place) =>
    bots.slice(place + 1).map((other) => [one, other] as const),
  );
  const pairings: PlayedPairing[] = [];
  for (const pair of pairs) {
    onStart?.(pair);
    // Each pairing has deals of its own, since the ratings' intervals take pairings to be independent.
    const seed = `${parseSeed(entry.seed)}/${pair.join(",")}`;
    const { tally, winRate, interval, seconds, interrupted } = await playContest(arena, game, {
      ...entry,
      seed,
      bots: pair,
    });
    if (interrupted) arena.signal.throwIfAborted();
    const { wins, forfeits, deals } = tally;
    const pairing = { bots: pair, wins, forfeits, deals, winRate, interval };
    pairings.push(pairing);
    onPairing?.(pairing, seconds);
  }
  return { ratings: rateBots(pairings), pairings };
}
