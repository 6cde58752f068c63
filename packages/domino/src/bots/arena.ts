import {
  type BotOf,
  type ContestScore,
  type ContestTally,
  type GameRange,
  type Seed,
  scoreContest,
} from "@tartaria/core";
import {
  type Contest,
  checkOptions,
  checkRivals,
  playContest,
  playSeries,
  playSeriesAsync,
  type Series,
} from "@tartaria/core/engine";
import type { HandEnded } from "../match/events.js";
import { Match } from "../match/match.js";
import type { AsyncBot, Bot } from "../match/play.js";
import { parseSetup, type SetupInput } from "../match/setup.js";
import type { Extensions } from "../rules/choices.js";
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

/** The counts of some games of a contest. `mergeTallies` adds two together. */
export interface ArenaTally extends ContestTally {
  /** How many hands were played. */
  readonly hands: number;
  /** In a contest of whole matches, how many of those were. */
  readonly matches?: number;
  /** The points that each bot made. A game that is forfeited gives none. */
  readonly points: readonly [number, number];
}

/** What a contest shows. */
export interface ArenaSummary extends ArenaTally, ContestScore {}

/**
 * Plays hands between two bots on duplicate deals. Throws `unknown-bot`, `invalid-range`, or as
 * `start` does.
 *
 * @param options - Who plays what.
 * @param hands - How many, or which of them. With `matches`, these are matches.
 */
export function arena(options: ArenaOptions, hands: number | GameRange): ArenaTally {
  return playSeries(contestOf(options, hands));
}

/**
 * Like {@link arena}, and waits for bots that answer with a promise. A bot that throws a
 * `TartariaError` with the code `forfeit` loses that hand or match, and the contest goes on.
 */
export function arenaAsync(
  options: ArenaOptions<AsyncBot>,
  hands: number | GameRange,
): Promise<ArenaTally> {
  return playSeriesAsync(contestOf(options, hands));
}

/** A's win rate in a contest, with its interval. */
export function summarizeArena(tally: ArenaTally): ArenaSummary {
  return { ...tally, ...scoreContest({ ...tally, games: tally.matches ?? tally.hands }) };
}

/** Some games between two bots. With `hands: 1` a game goes to whoever wins the hand, even for no points. */
export function contest(
  input: SetupInput,
  bots: readonly BotOf<Match>[],
  extensions: Extensions | undefined,
  games: number | GameRange,
): Series<Match, ArenaTally> {
  const setup = parseSetup(input, extensions);
  const ruleset = makeRuleset(setup.rules, extensions);
  const isOneHand = input.hands === 1;
  const resultOf = (
    match: Match,
    events: readonly unknown[],
  ): Pick<HandEnded, "winner" | "scores"> =>
    isOneHand ? (events.at(-2) as HandEnded) : match.outcome;
  return playContest((): Contest<Match, Omit<ArenaTally, keyof ContestTally>> => {
    const points: [number, number] = [0, 0];
    let [hands, matches] = [0, 0];
    return {
      game: "domino",
      seed: setup.seed,
      sides: countTeams(setup.rules, setup.players.length),
      bots,
      deal: (seed) => new Match({ ...setup, seed }, ruleset),
      winners: (match, events) => match.teams[resultOf(match, events).winner ?? -1] ?? [],
      count: (match, { events, forfeiter }, botOf) => {
        hands += match.outcome.hands;
        matches++;
        if (forfeiter !== undefined) return;
        // A team's number is also its first seat.
        for (const [team, score] of resultOf(match, events).scores.entries())
          points[botOf(team)] += score;
      },
      counts: () => ({ hands, ...(!isOneHand && { matches }), points }),
    };
  }, games);
}

function* contestOf(
  options: ArenaOptions<AsyncBot>,
  games: number | GameRange,
): Series<Match, ArenaTally> {
  checkOptions(options, ["seed", "rules", "players", "bots", "matches", "samples", "extensions"]);
  const { seed, rules, players, matches, samples, extensions } = options;
  const bots = checkRivals(options.bots).map((bot) =>
    typeof bot === "function" ? bot : createBot(bot, { samples, extensions }),
  );
  return yield* contest(
    { seed, rules, players, hands: matches ? null : 1 },
    bots,
    extensions,
    games,
  );
}
