// Two bots are compared on duplicate deals: each deal is played twice with the sides swapped, so
// that its luck cancels out.

import type { ContestTally } from "./contest-tally.js";
import { at } from "./data.js";
import { badOption } from "./options.js";
import type { BotOf, EventOf, SeatedMatch } from "./player.js";
import { gameSeed, type Seed, streamsBySeat } from "./random.js";
import { countIn, type GameRange, parseGameRange } from "./runs.js";
import type { Playing, Series } from "./series.js";

/** What a game says of a contest. */
export interface Contest<Match extends SeatedMatch, Counts extends object = object> {
  /** The game's name, which its bots' random streams start from. */
  readonly game: string;
  readonly seed: Seed;
  /** How many sides there are. They sit alternately, and the bots take them in turn. */
  readonly sides: number;
  /** A and B. */
  readonly bots: readonly BotOf<Match>[];
  deal(seed: string): Match;
  /** The seats that have won a game that was played to its end. */
  winners(match: Match, events: readonly EventOf<Match>[]): readonly number[];
  /** Counts what else the game wants to know. `botOf` gives 0 for a seat of A's, and 1 for one of B's. */
  count?(match: Match, played: Playing<Match>, botOf: (seat: number) => 0 | 1): void;
  counts?(): Counts;
}

/** Plays some games of a contest, which `prepare` sets up with nothing counted. Throws `invalid-range`. */
export function* playContest<Match extends SeatedMatch, Counts extends object = object>(
  prepare: () => Contest<Match, Counts>,
  games: number | GameRange,
): Series<Match, ContestTally & Counts> {
  const [from, to] = parseGameRange(games);
  const contest = prepare();
  const wins: [number, number] = [0, 0];
  const forfeits: [number, number] = [0, 0];
  const deals = [0, 0, 0, 0, 0];
  // A range that starts in mid-deal plays the deal's first game again, only to pair it.
  let earlier = from % 2 === 1 && to > from ? (yield* playGame(prepare(), from - 1)).halves : 0;
  for (let number = from; number < to; number++) {
    const { halves, isForfeit } = yield* playGame(contest, number);
    if (halves !== 1) wins[halves === 2 ? 0 : 1]++;
    if (isForfeit) forfeits[halves === 2 ? 1 : 0]++;
    if (number % 2 === 1) countIn(deals, earlier + halves);
    earlier = halves;
  }
  return { games: to - from, wins, forfeits, deals, ...(contest.counts?.() as Counts) };
}

/** Throws `invalid-option` unless there are two bots. */
export function checkRivals<Bot>(bots: readonly Bot[]): readonly Bot[] {
  if (Array.isArray(bots) && bots.length === 2) return bots;
  throw badOption("bots", { en: "two bots", es: "dos bots" }, bots);
}

// A's result is in half-games: 2 for a win, 1 for a tie, and 0 for a loss.
function* playGame<Match extends SeatedMatch>(
  contest: Contest<Match>,
  number: number,
): Series<Match, { readonly halves: number; readonly isForfeit: boolean }> {
  const botOf = (seat: number): 0 | 1 => (((seat % contest.sides) + number) % 2) as 0 | 1;
  const match = contest.deal(gameSeed(contest.seed, Math.floor(number / 2)));
  const bots = match.setup.players.map((_, seat) => at(contest.bots, botOf(seat)));
  const played = yield { match, bots, streams: streamsBySeat(match.setup.seed, contest.game) };
  contest.count?.(match, played, botOf);
  const { events, forfeiter } = played;
  if (forfeiter !== undefined) return { halves: 2 * botOf(forfeiter), isForfeit: true };
  const winningBots = new Set(contest.winners(match, events).map(botOf));
  return { halves: 1 + Number(winningBots.has(0)) - Number(winningBots.has(1)), isForfeit: false };
}
