import { type GameRange, gameSeed, Random, type Rate, rateOf, type Seed } from "@tartaria/core";
import { at, checkOptions, countIn, parseGameRange } from "@tartaria/core/engine";
import type { HandEnded } from "../match/events.js";
import type { Hand } from "../match/hand.js";
import { Match } from "../match/match.js";
import { parseSetup, type Setup } from "../match/setup.js";
import { CHOICES, type HandResult, RandomHands } from "../packed/random-hands.js";
import { canPackHands } from "../packed/support.js";
import type { Extensions } from "../rules/choices.js";
import { countTeams, type RulesInput } from "../rules/rules.js";
import { checkSetSize, makeRuleset, type Ruleset } from "../rules/ruleset.js";

/** A run of hands played at random. */
export interface SimulationOptions {
  /** Hand n has the seed `seed/n`, whose stream `domino simulation` makes every choice. */
  readonly seed: Seed;
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** How many; by default four, or the nearest allowed. */
  readonly players?: number;
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** The counts of some hands of a run. `mergeTallies` adds two together. */
export interface Tally {
  /** How many were played. */
  readonly hands: number;
  /** By seat, the hands that its side won. */
  readonly wins: readonly number[];
  /** By seat, the hands in which it went out. */
  readonly outs: readonly number[];
  /** The hands that the leader's side won. */
  readonly leaderWins: number;
  /** The hands in which nobody went out. */
  readonly blocks: number;
  /** The hands that no side won. */
  readonly ties: number;
  /** What the winners scored at the ends of the hands. */
  readonly points: number;
  /** By the number of tiles laid, how many hands had it. */
  readonly lengths: readonly number[];
}

/** A {@link Tally}, and its counts as shares of the hands. */
export interface Summary extends Tally {
  /** Each with its 95% interval. */
  readonly rates: {
    readonly seats: readonly Rate[];
    readonly leader: Rate;
    readonly blocks: Rate;
    readonly ties: Rate;
  };
}

/**
 * Plays hands at random, each the first of a match. Throws `invalid-range`, or as `start` does.
 *
 * @param options - What is played.
 * @param hands - How many, or which of them.
 */
export function simulate(options: SimulationOptions, hands: number | GameRange): Tally {
  checkOptions(options, ["seed", "rules", "players", "extensions"]);
  const { seed, rules, players, extensions } = options;
  const [from, to] = parseGameRange(hands);
  const setup = parseSetup({ seed, rules, players, hands: 1 }, extensions);
  const ruleset = makeRuleset(setup.rules, extensions);
  const seats = setup.players.length;
  const teams = countTeams(setup.rules, seats);
  checkSetSize(ruleset, seats);
  const packed = canPackHands(ruleset, seats) ? new RandomHands(ruleset, seats, seed) : undefined;

  const byTeam = new Float64Array(teams);
  const outs = new Float64Array(seats);
  const lengths: number[] = [];
  let leaderWins = 0;
  let blocks = 0;
  let ties = 0;
  let points = 0;
  for (let game = from; game < to; game++) {
    const hand = packed ? packed.play(game) : playPlainly(setup, game, ruleset);
    if (hand.winner === null) ties++;
    else byTeam[hand.winner] = (byTeam[hand.winner] ?? 0) + 1;
    if (hand.out === null) blocks++;
    else outs[hand.out] = (outs[hand.out] ?? 0) + 1;
    leaderWins += Number(hand.winner === hand.leader % teams);
    points += hand.points;
    countIn(lengths, hand.laid);
  }
  const wins = setup.players.map((_, seat) => at(byTeam, seat % teams));
  return { hands: to - from, wins, outs: [...outs], leaderWins, blocks, ties, points, lengths };
}

/** Adds rates and their intervals to a tally. */
export function summarize(tally: Tally): Summary {
  const share = (count: number): Rate => rateOf(count, tally.hands);
  const rates = {
    seats: tally.wins.map(share),
    leader: share(tally.leaderWins),
    blocks: share(tally.blocks),
    ties: share(tally.ties),
  };
  return { ...tally, rates };
}

function playPlainly(setup: Setup, game: number, ruleset: Ruleset): HandResult {
  const seed = gameSeed(setup.seed, game);
  const match = new Match({ ...setup, seed }, ruleset);
  const random = new Random(seed, CHOICES);
  match.apply({ type: "advance" });
  while (!match.over) match.apply(random.pick(match.legal()));
  const { order, table, result } = match.liveHand as Hand;
  const { reason, winner, seat, points } = result as HandEnded;
  const out = reason === "out" ? seat : null;
  return { leader: at(order, 0), winner, out, points, laid: table.length };
}
