import { type GameRange, gameSeed } from "@tartaria/core";
import { at, checkBots, checkOptions, parseGameRange, playOn } from "@tartaria/core/engine";
import type { Event } from "./events.js";
import { drawCharacters } from "./generator.js";
import { Match } from "./match.js";
import { canPack, PackedMatches } from "./packed/matches.js";
import { type PlayOptions, seatStreams } from "./play.js";
import { readRules } from "./rules-parser.js";
import { parseSetup, type SetupInput } from "./setup.js";
import { Counter, type Tally } from "./tally.js";
import { makeRuleset } from "./traits.js";

/** A run of matches. Match n is the one that `play` gives for the seed `seed/n`. */
export interface SimulationOptions extends Omit<SetupInput, "players" | "date">, PlayOptions {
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
    const packed = new PackedMatches(setup.rules, setup.seed, roster, counter);
    for (let game = from; game < to; game++) packed.play(game);
    return counter.tally();
  }
  for (let game = from; game < to; game++) {
    const seed = gameSeed(setup.seed, game);
    const characters = roster ?? drawCharacters(seed, ruleset.rules);
    const match = new Match({ ...setup, seed, characters }, ruleset);
    const events = playOn(match, bots, seatStreams(match));
    const raceOf = characters.map(({ race }) => races.indexOf(race));
    count(events, raceOf, counter);
  }
  return counter.tally();
}

function ageless(input: Omit<SetupInput, "date">): SetupInput {
  const rules = readRules(input.rules);
  const ranges = { ...rules.ranges, age: [0, 9999] as const };
  return { ...input, date: "9999-12-31", rules: { ...rules, ranges } };
}

function count(events: readonly Event[], races: readonly number[], counter: Counter): void {
  let [starter, rounds, attacks, fallen] = [0, 0, 0, 0];
  for (const event of events) {
    if (event.type === "round-started" && ++rounds === 1) starter = event.starter;
    if (event.type === "attack" || event.type === "dodge") attacks++;
    if (event.type === "death") fallen = event.card;
    if (event.type === "reward") counter.kill(at(races, event.card), at(races, fallen));
    if (event.type === "match-ended") counter.match(event.winner, starter, rounds, attacks);
  }
}
