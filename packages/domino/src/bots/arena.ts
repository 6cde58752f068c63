import { type GameRange, gameSeed, type Rate, type Seed } from "@tartaria/core";
import {
  at,
  badOption,
  checkOptions,
  countIn,
  pairedRate,
  parseGameRange,
  playSeries,
  playSeriesAsync,
  type Series,
} from "@tartaria/core/engine";
import type { HandEnded } from "../match/events.js";
import { Match } from "../match/match.js";
import { type AsyncBot, type Bot, seatStreams } from "../match/play.js";
import { parseSetup } from "../match/setup.js";
import { countTeams, type RulesInput } from "../rules/rules.js";
import { makeRuleset } from "../rules/ruleset.js";
import { type BotName, type BotOptions, createBot } from "./create.js";

/** A contest between two bots. */
export interface ArenaOptions<Own = Bot> extends BotOptions {
  /** Hands 2n and 2n + 1 have the deal of the seed `seed/n`, with the sides swapped. */
  readonly seed: Seed;
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** How many; by default four, or the nearest allowed. */
  readonly players?: number;
  /** A and B, by name or as your own. Where there are more than two sides, they take turns. */
  readonly bots: readonly [BotName | Own, BotName | Own];
  /** Whether each game is a whole match, and not one hand. Wins, ties and deals are then those of matches. */
  readonly matches?: boolean;
}

/** The counts of some hands of a contest. `mergeTallies` adds two together. */
export interface ArenaTally {
  /** How many were played. */
  readonly hands: number;
  /** In a contest of whole matches, how many of those were. */
  readonly matches?: number;
  /** Those that A won, and those that B did. The rest were ties. */
  readonly wins: readonly [number, number];
  /** The points that each made. */
  readonly points: readonly [number, number];
  /** The games that each lost by forfeit. They are among the other's wins, and give no points. */
  readonly forfeits: readonly [number, number];
  /** Of the deals played both ways, how many gave A 0, ½, 1, 1½ and 2 hands. */
  readonly deals: readonly number[];
}

/** What a contest shows. */
export interface ArenaSummary extends ArenaTally {
  /** The hands that neither won. */
  readonly ties: number;
  /** A's share of the hands, with a tie counted as half. */
  readonly winRate: number;
  /** Its 95% interval, which allows for the two hands of a deal going together. */
  readonly interval: Rate["interval"];
}

/** One hand or match of a contest. Bot A is 0, and B is 1. */
interface GameResult {
  readonly winner: number | null;
  readonly forfeited: boolean;
  readonly hands: number;
  readonly points: readonly number[];
}

/**
 * Plays hands between two bots on duplicate deals. Throws `unknown-bot`, `invalid-range`, or as
 * `start` does.
 *
 * @param options - Who plays what.
 * @param hands - How many, or which of them. With `matches`, these are matches.
 */
export function arena(options: ArenaOptions, hands: number | GameRange): ArenaTally {
  return playSeries(contest(options, hands));
}

/**
 * Like {@link arena}, and waits for bots that answer with a promise. A bot that throws a
 * `TartariaError` with the code `forfeit` loses that hand or match, and the contest goes on.
 */
export function arenaAsync(
  options: ArenaOptions<AsyncBot>,
  hands: number | GameRange,
): Promise<ArenaTally> {
  return playSeriesAsync(contest(options, hands));
}

/** A's win rate in a contest, with its interval. */
export function summarizeArena(tally: ArenaTally): ArenaSummary {
  const { wins, deals } = tally;
  const games = tally.matches ?? tally.hands;
  const ties = games - wins[0] - wins[1];
  const { rate, interval } = pairedRate(wins[0] + ties / 2, games, deals);
  return { ...tally, ties, winRate: rate, interval };
}

function* contest(
  options: ArenaOptions<AsyncBot>,
  games: number | GameRange,
): Series<Match, ArenaTally> {
  checkOptions(options, ["seed", "rules", "players", "bots", "matches", "samples", "extensions"]);
  const [from, to] = parseGameRange(games);
  const playGame = prepareGames(options);
  const wins: [number, number] = [0, 0];
  const points: [number, number] = [0, 0];
  const forfeits: [number, number] = [0, 0];
  const deals = [0, 0, 0, 0, 0];
  let hands = 0;
  // A range that starts in mid-deal plays the deal's first game again, only to pair it.
  let earlier = from % 2 === 1 && to > from ? halvesOf(yield* playGame(from - 1)) : 0;
  for (let game = from; game < to; game++) {
    const result = yield* playGame(game);
    if (result.winner !== null) countIn(wins, result.winner);
    if (result.forfeited) countIn(forfeits, result.winner === 0 ? 1 : 0);
    for (const bot of [0, 1] as const) points[bot] += at(result.points, bot);
    hands += result.hands;
    if (game % 2 === 1) countIn(deals, earlier + halvesOf(result));
    earlier = halvesOf(result);
  }
  return { hands, ...(options.matches && { matches: to - from }), wins, points, forfeits, deals };
}

function prepareGames(
  options: ArenaOptions<AsyncBot>,
): (game: number) => Series<Match, GameResult> {
  const { seed, rules, players, matches, samples, extensions } = options;
  if (!Array.isArray(options.bots) || options.bots.length !== 2) {
    throw badOption("bots", { en: "two bots", es: "dos bots" }, options.bots);
  }
  const setup = parseSetup({ seed, rules, players, hands: matches ? null : 1 }, extensions);
  const ruleset = makeRuleset(setup.rules, extensions);
  const teams = countTeams(setup.rules, setup.players.length);
  const bots = options.bots.map((bot) =>
    typeof bot === "function" ? bot : createBot(bot, { samples, extensions }),
  );
  return function* (game) {
    const botOf = (seat: number): number => ((seat % teams) + game) % 2;
    const seated = setup.players.map((_, seat) => at(bots, botOf(seat)));
    const match = new Match({ ...setup, seed: gameSeed(seed, Math.floor(game / 2)) }, ruleset);
    const { events, forfeiter } = yield { match, bots: seated, streams: seatStreams(match) };
    const { hands } = match.outcome;
    if (forfeiter !== undefined) {
      return { winner: 1 - botOf(forfeiter), forfeited: true, hands, points: [0, 0] };
    }
    const { winner, scores } = matches ? match.outcome : (events.at(-2) as HandEnded);
    const points = [0, 1].map((bot) =>
      scores.reduce((sum, score, team) => (botOf(team) === bot ? sum + score : sum), 0),
    );
    return { winner: winner === null ? null : botOf(winner), forfeited: false, hands, points };
  };
}

// Bot A's result in half-games: 2 for a win, 1 for a tie, and 0 for a loss.
function halvesOf({ winner }: GameResult): number {
  return winner === null ? 1 : 2 - 2 * winner;
}
