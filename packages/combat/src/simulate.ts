import { type GameRange, gameSeed } from "@tartaria/core";
import {
  at,
  checkBots,
  checkOptions,
  parseGameRange,
  playSeries,
  playSeriesAsync,
  type Series,
} from "@tartaria/core/engine";
import type { Event } from "./events.js";
import { drawCharacters, drawNameless } from "./generator.js";
import { Match } from "./match.js";
import { PackedMatches } from "./packed/matches.js";
import { canPack } from "./packed/support.js";
import { type AsyncBot, type Bot, type PlayOptions, seatStreams } from "./play.js";
import { readRules } from "./rules-parser.js";
import { parseSetup, type SetupInput } from "./setup.js";
import { Counter, type Tally } from "./tally.js";
import { makeRuleset } from "./traits.js";

/** A run of matches. Match n is the one that `play` gives for the seed `seed/n`. */
export interface SimulationOptions<Seated = Bot>
  extends Omit<SetupInput, "players" | "date">,
    PlayOptions<Seated> {
  /** The day to check ages on. It decides no fight, and without it they go unchecked. */
  readonly date?: string;
}

/**
 * Plays matches and counts what happens. Without `characters`, each has its own. Throws
 * `invalid-range`, `invalid-option`, or as `start` does.
 *
 * @param options - What is played.
 * @param matches - How many, or which of them.
 */
export function simulate(options: SimulationOptions, matches: number | GameRange): Tally {
  return playSeries(simulation(options, matches));
}

/**
 * Like {@link simulate}, and waits for bots that answer with a promise. A bot that throws a
 * `TartariaError` with the code `forfeit` loses that match, and the run goes on.
 */
export function simulateAsync(
  options: SimulationOptions<AsyncBot>,
  matches: number | GameRange,
): Promise<Tally> {
  return playSeriesAsync(simulation(options, matches));
}

function* simulation(
  options: SimulationOptions<AsyncBot>,
  matches: number | GameRange,
): Series<Match, Tally> {
  checkOptions(options, ["seed", "date", "rules", "characters", "bots", "extensions"]);
  const { bots = [], extensions, ...input } = options;
  checkBots(bots);
  const [from, to] = parseGameRange(matches);
  const setup = parseSetup(input.date === undefined ? ageless(input) : input, extensions);
  const ruleset = makeRuleset(setup.rules, extensions);
  const roster = input.characters && setup.characters;
  const races = Object.keys(setup.rules.races);
  const counter = new Counter(races);
  if (canPack(ruleset)) {
    playPacked(new PackedMatches(ruleset, setup.seed, roster, counter), [from, to]);
    return counter.tally();
  }
  // Only a bot could notice a name or a birthday.
  const draw = bots.some(Boolean) ? drawCharacters : drawNameless;
  for (let game = from; game < to; game++) {
    const seed = gameSeed(setup.seed, game);
    const characters = roster ?? draw(seed, ruleset.rules);
    const match = new Match({ ...setup, seed, characters }, ruleset);
    const { events, forfeiter } = yield { match, bots, streams: seatStreams(match) };
    const raceOf = characters.map(({ race }) => races.indexOf(race));
    countEvents(withEnding(events, forfeiter), raceOf, counter);
  }
  return counter.tally();
}

function playPacked(packed: PackedMatches, [from, to]: GameRange): void {
  for (let game = from; game < to; game++) packed.play(game);
}

/** A match's events, to be counted. If a seat forfeited, they end with its rival's win. */
export function withEnding(events: Event[], forfeiter: number | undefined): Event[] {
  if (forfeiter === undefined) return events;
  return [...events, { type: "match-ended", winner: forfeiter === 0 ? 1 : 0, alive: [], dead: [] }];
}

/** A setup on a day that suits any birth date, for runs in which ages do not matter. */
export function ageless(input: Omit<SetupInput, "date">): SetupInput {
  const rules = readRules(input.rules);
  const ranges = { ...rules.ranges, age: [0, 9999] as const };
  return { ...input, date: "9999-12-31", rules: { ...rules, ranges } };
}

/** Counts a match from its events. `races` has the place of each card's race among the rules'. */
export function countEvents(
  events: readonly Event[],
  races: readonly number[],
  counter: Counter,
): void {
  let [starter, rounds, attacks, fallen] = [0, 0, 0, 0];
  for (const event of events) {
    if (event.type === "round-started" && ++rounds === 1) starter = event.starter;
    if (event.type === "attack" || event.type === "dodge") attacks++;
    if (event.type === "death") fallen = event.card;
    if (event.type === "reward") counter.kill(at(races, event.card), at(races, fallen));
    if (event.type === "match-ended") counter.match(event.winner, starter, rounds, attacks);
  }
}
