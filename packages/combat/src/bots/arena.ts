import { type GameRange, gameSeed, type Rate, type Seed, TartariaError } from "@tartaria/core";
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
import { drawCharacters } from "../generator.js";
import { Match } from "../match.js";
import { type AsyncBot, type Bot, seatStreams } from "../play.js";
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
export interface ArenaTally extends PlayTally {
  /** How many were played. */
  readonly matches: number;
  /** Those that A won, and those that B did. */
  readonly wins: readonly [number, number];
  /** The matches that each lost by forfeit. They are among the other's wins. */
  readonly forfeits: readonly [number, number];
  /** Of the deals played both ways, how many gave A 0, 1 and 2 wins. */
  readonly deals: readonly number[];
}

/** What a contest shows. */
export interface ArenaSummary extends ArenaTally {
  /** A's share of the matches. */
  readonly winRate: number;
  /** Its 95% interval, which allows for the two matches of a deal going together. */
  readonly interval: Rate["interval"];
  /** The median of the turns that a player has in a match. */
  readonly medianDecisions: number;
}

/** One match, as bot A sees it. */
interface MatchResult {
  readonly won: boolean;
  readonly forfeited: boolean;
}

/**
 * Plays matches between two bots on duplicate deals. Throws `unknown-bot`, `invalid-range`,
 * `invalid-option`, or as `start` does.
 *
 * @param options - Who plays what.
 * @param matches - How many, or which of them.
 */
export function arena(options: ArenaOptions, matches: number | GameRange): ArenaTally {
  return playSeries(contest(options, matches));
}

/**
 * Like {@link arena}, and waits for bots that answer with a promise. A bot that throws a
 * `TartariaError` with the code `forfeit` loses that match, and the contest goes on.
 */
export function arenaAsync(
  options: ArenaOptions<AsyncBot>,
  matches: number | GameRange,
): Promise<ArenaTally> {
  return playSeriesAsync(contest(options, matches));
}

function* contest(
  options: ArenaOptions<AsyncBot>,
  matches: number | GameRange,
): Series<Match, ArenaTally> {
  checkOptions(options, ["seed", "rules", "bots", "extensions"]);
  const { seed, rules = "conquest", extensions } = options;
  if (!Array.isArray(options.bots) || options.bots.length !== 2) {
    throw badOption("bots", { en: "two bots", es: "dos bots" }, options.bots);
  }
  const [from, to] = parseGameRange(matches);
  const setup = parseSetup(ageless({ seed, rules }), extensions);
  if (!hasChoices(setup.rules)) throw nothingToChoose();
  const ruleset = makeRuleset(setup.rules, extensions);
  const bots = options.bots.map((bot) =>
    typeof bot === "function" ? bot : createBot(bot, { extensions }),
  );
  // Bot A has seat 0 in the even matches.
  function* playMatch(number: number, ledger: Ledger): Series<Match, MatchResult> {
    const deal = gameSeed(setup.seed, Math.floor(number / 2));
    const characters = drawCharacters(deal, setup.rules);
    const match = new Match({ ...setup, seed: deal, characters }, ruleset);
    const seatOfA = number % 2;
    const seated = [0, 1].map((seat) => ledger.watch(at(bots, seat ^ seatOfA), seat === seatOfA));
    const { events, forfeiter } = yield { match, bots: seated, streams: seatStreams(match) };
    ledger.close(withEnding(events, forfeiter), characters);
    if (forfeiter !== undefined) return { won: forfeiter !== seatOfA, forfeited: true };
    return { won: match.outcome.winner === seatOfA, forfeited: false };
  }

  const ledger = new Ledger(setup.rules);
  const deals = [0, 0, 0];
  const wins: [number, number] = [0, 0];
  const forfeits: [number, number] = [0, 0];
  // A range that starts in mid-deal plays the deal's first match again, only to pair it.
  let wonEarlier =
    from % 2 === 1 && to > from && (yield* playMatch(from - 1, new Ledger(setup.rules))).won;
  for (let number = from; number < to; number++) {
    const { won, forfeited } = yield* playMatch(number, ledger);
    wins[won ? 0 : 1]++;
    if (forfeited) forfeits[won ? 1 : 0]++;
    if (number % 2 === 1) countIn(deals, Number(wonEarlier) + Number(won));
    wonEarlier = won;
  }
  return { matches: to - from, wins, forfeits, deals, ...ledger.tally() };
}

/** A's win rate in a contest, with its interval. */
export function summarizeArena(tally: ArenaTally): ArenaSummary {
  const { matches, wins, deals, decisions } = tally;
  const { rate, interval } = pairedRate(wins[0], matches, deals);
  // Each match has two players, so half of them are as many as the matches.
  let counted = 0;
  const median = decisions.findIndex((players) => {
    counted += players;
    return counted >= matches;
  });
  return { ...tally, winRate: rate, interval, medianDecisions: Math.max(0, median) };
}

function nothingToChoose(): TartariaError {
  return new TartariaError("invalid-option", {
    en: "Under these rules the players choose nothing, so no bot is better than another. Try conquest or tactical.",
    es: "Con estas reglas los jugadores no eligen nada, así que ningún bot es mejor que otro. Prueba conquest o tactical.",
  });
}
