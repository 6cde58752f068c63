import { type GameRange, gameSeed, type Rate, rateOf, type Seed } from "@tartaria/core";
import { at, badOption, checkOptions, parseGameRange, playOn } from "@tartaria/core/engine";
import { type BotName, type BotOptions, createBot } from "./bots/create.js";
import type { HandEnded } from "./events.js";
import { Match } from "./match.js";
import { type Bot, seatStreams } from "./play.js";
import type { RulesInput } from "./rules.js";
import { makeRuleset } from "./ruleset.js";
import { parseSetup } from "./setup.js";

/** A contest between two bots. */
export interface ArenaOptions extends BotOptions {
  /** Hands 2n and 2n + 1 have the deal of the seed `seed/n`, with the sides swapped. */
  readonly seed: Seed;
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** How many; by default four, or the nearest allowed. */
  readonly players?: number;
  /** A and B, by name or as your own. Where there are more than two sides, they take turns. */
  readonly bots: readonly [BotName | Bot, BotName | Bot];
}

/** The counts of some hands of a contest. `mergeTallies` adds two together. */
export interface ArenaTally {
  /** How many were played. */
  readonly hands: number;
  /** Those that A won, and those that B did. The rest were ties. */
  readonly wins: readonly [number, number];
  /** The points that each made. */
  readonly points: readonly [number, number];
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

// With fewer, their spread is too poorly known to narrow the interval by.
const ENOUGH_DEALS = 100;

/**
 * Plays hands between two bots on duplicate deals. Throws `unknown-bot`, `invalid-range`, or as
 * `start` does.
 *
 * @param options - Who plays what.
 * @param hands - How many, or which of them.
 */
export function arena(options: ArenaOptions, hands: number | GameRange): ArenaTally {
  checkOptions(options, ["seed", "rules", "players", "bots", "samples", "extensions"]);
  const { seed, rules, players, samples, extensions } = options;
  if (!Array.isArray(options.bots) || options.bots.length !== 2) {
    throw badOption("bots", { en: "two bots", es: "dos bots" }, options.bots);
  }
  const [from, to] = parseGameRange(hands);
  const setup = parseSetup({ seed, rules, players, hands: 1 }, extensions);
  const ruleset = makeRuleset(setup.rules, extensions);
  const teams = setup.rules.seats.teams ?? setup.players.length;
  const bots = options.bots.map((bot) =>
    typeof bot === "function" ? bot : createBot(bot, { samples, extensions }),
  );
  const playHand = (hand: number): { winner: number | null; points: number[] } => {
    const botOf = (team: number): number => (team + hand) % 2;
    const seats = setup.players.map((_, seat) => at(bots, botOf(seat % teams)));
    const match = new Match({ ...setup, seed: gameSeed(seed, Math.floor(hand / 2)) }, ruleset);
    const { winner, scores } = playOn(match, seats, seatStreams(match)).at(-2) as HandEnded;
    const points = [0, 1].map((bot) =>
      scores.reduce((sum, score, team) => (botOf(team) === bot ? sum + score : sum), 0),
    );
    return { winner: winner === null ? null : botOf(winner), points };
  };
  const halvesOf = (winner: number | null): number => (winner === null ? 1 : 2 - 2 * winner);

  const wins: [number, number] = [0, 0];
  const points: [number, number] = [0, 0];
  const deals = [0, 0, 0, 0, 0];
  // A range that starts in mid-deal plays the deal's first hand again, only to pair it.
  let earlier = from % 2 === 1 && to > from ? halvesOf(playHand(from - 1).winner) : 0;
  for (let hand = from; hand < to; hand++) {
    const played = playHand(hand);
    if (played.winner !== null) wins[played.winner] = at(wins, played.winner) + 1;
    for (const bot of [0, 1] as const) points[bot] += at(played.points, bot);
    const halves = halvesOf(played.winner);
    if (hand % 2 === 1) deals[earlier + halves] = at(deals, earlier + halves) + 1;
    earlier = halves;
  }
  return { hands: to - from, wins, points, deals };
}

/** A's win rate in a contest, with its interval. */
export function summarizeArena(tally: ArenaTally): ArenaSummary {
  const { hands, wins, deals } = tally;
  const ties = hands - wins[0] - wins[1];
  const winRate = rateOf(wins[0] + ties / 2, hands).rate;
  const pairs = deals.reduce((sum, count) => sum + count, 0);
  const squares = deals.reduce(
    (sum, count, halves) => sum + count * (halves / 4 - winRate) ** 2,
    0,
  );
  // As many independent hands as would leave the rate just as uncertain.
  const worth =
    pairs >= ENOUGH_DEALS && squares > 0
      ? (winRate * (1 - winRate) * pairs * (pairs - 1)) / squares
      : hands;
  return { ...tally, ties, winRate, interval: rateOf(winRate * worth, worth).interval };
}
