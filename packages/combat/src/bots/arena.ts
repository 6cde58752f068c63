import {
  type BotOf,
  type ContestScore,
  type ContestTally,
  type GameRange,
  type Seed,
  scoreContest,
  TartariaError,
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
import { drawCharacters } from "../generator.js";
import { Match } from "../match.js";
import type { AsyncBot, Bot } from "../play.js";
import { hasChoices, type RulesInput } from "../rules.js";
import { parseSetup } from "../setup.js";
import { ageless, withEnding } from "../simulate.js";
import { makeRuleset } from "../traits.js";
import { type BotName, type BotOptions, createBot } from "./create.js";
import { Ledger, type PlayTally } from "./ledger.js";

/** A contest between two bots. */
export interface ArenaOptions<Own = Bot> extends BotOptions {
  /** Matches 2n and 2n + 1 have the cards and the luck of the seed `seed/n`, with the seats swapped. */
  readonly seed: Seed;
  /** By default `conquest`. They must leave the players something to choose. */
  readonly rules?: RulesInput;
  /** A and B, by name or as your own. */
  readonly bots: readonly [BotName | Own, BotName | Own];
}

/** The counts of some matches of a contest. `mergeTallies` adds two together. */
export interface ArenaTally extends ContestTally, PlayTally {
  /** How many were played. */
  readonly matches: number;
  /** Of the deals played both ways, how many gave A 0, 1 and 2 wins. */
  readonly deals: readonly number[];
}

/** What a contest shows. */
export interface ArenaSummary extends ArenaTally, Omit<ContestScore, "ties"> {
  /** The median of the turns that a player has in a match. */
  readonly medianDecisions: number;
}

/**
 * Plays matches between two bots on duplicate deals. Throws `unknown-bot`, `invalid-range`,
 * `invalid-option`, or as `start` does.
 *
 * @param options - Who plays what.
 * @param matches - How many, or which of them.
 */
export function arena(options: ArenaOptions, matches: number | GameRange): ArenaTally {
  return playSeries(contestOf(options, matches));
}

/**
 * Like {@link arena}, and waits for bots that answer with a promise. A bot that throws a
 * `TartariaError` with the code `forfeit` loses that match, and the contest goes on.
 */
export function arenaAsync(
  options: ArenaOptions<AsyncBot>,
  matches: number | GameRange,
): Promise<ArenaTally> {
  return playSeriesAsync(contestOf(options, matches));
}

function* contestOf(
  options: ArenaOptions<AsyncBot>,
  matches: number | GameRange,
): Series<Match, ArenaTally> {
  checkOptions(options, ["seed", "rules", "bots", "extensions"]);
  const { extensions } = options;
  const bots = checkRivals(options.bots).map((bot) =>
    typeof bot === "function" ? bot : createBot(bot, { extensions }),
  );
  return yield* contest(options, bots, matches);
}

/** Some matches between two bots. */
export function* contest(
  { seed, rules = "conquest", extensions }: Omit<ArenaOptions, "bots">,
  bots: readonly BotOf<Match>[],
  matches: number | GameRange,
): Series<Match, ArenaTally> {
  const setup = parseSetup(ageless({ seed, rules }), extensions);
  if (!hasChoices(setup.rules)) throw nothingToChoose();
  const ruleset = makeRuleset(setup.rules, extensions);
  const tally = yield* playContest((): Contest<Match, PlayTally> => {
    const ledger = new Ledger(setup.rules);
    return {
      game: "combat",
      seed: setup.seed,
      sides: 2,
      bots: bots.map((bot, place) => ledger.watch(bot, place === 0)),
      deal: (deal) =>
        new Match({ ...setup, seed: deal, characters: drawCharacters(deal, setup.rules) }, ruleset),
      winners: ({ outcome }) => [outcome.winner ?? 0],
      count: (match, { events, forfeiter }) =>
        ledger.close(withEnding(events, forfeiter), match.setup.characters),
      counts: () => ledger.tally(),
    };
  }, matches);
  // No match is tied, so no deal gives A half a win.
  return {
    ...tally,
    matches: tally.games,
    deals: tally.deals.filter((_, halves) => halves % 2 === 0),
  };
}

/** A's win rate in a contest, with its interval. */
export function summarizeArena(tally: ArenaTally): ArenaSummary {
  const { matches, decisions } = tally;
  const { winRate, interval } = scoreContest({ ...tally, games: matches });
  // Each match has two players, so half of them are as many as the matches.
  let counted = 0;
  const median = decisions.findIndex((players) => {
    counted += players;
    return counted >= matches;
  });
  return { ...tally, winRate, interval, medianDecisions: Math.max(0, median) };
}

function nothingToChoose(): TartariaError {
  return new TartariaError("invalid-option", {
    en: "Under these rules the players choose nothing, so no bot is better than another. Try conquest or tactical.",
    es: "Con estas reglas los jugadores no eligen nada, así que ningún bot es mejor que otro. Prueba conquest o tactical.",
  });
}
