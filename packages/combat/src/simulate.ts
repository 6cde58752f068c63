import { type GameRange, gameSeed } from "@tartaria/core";
import { at, parseGameRange } from "@tartaria/core/engine";
import type { Event } from "./events.js";
import { drawCharacters } from "./generator.js";
import { Match } from "./match.js";
import { canPack, PackedMatches } from "./packed/matches.js";
import { type Chooser, playOn } from "./play.js";
import { parseSetup, type SetupInput } from "./setup.js";
import { Counter, type Tally } from "./tally.js";
import { type Extensions, makeRuleset } from "./traits.js";

/** A run of matches. Match n is the one that `play` gives for the seed `seed/n`. */
export interface SimulationOptions extends Omit<SetupInput, "players"> {
  /** Who picks for each player, under rules that let them choose. By default, chance. */
  readonly choosers?: readonly (Chooser | undefined)[];
  /** The functions behind any traits of your own that the rules name. */
  readonly extensions?: Extensions;
}

/**
 * Plays matches and counts what happens. Without `characters`, each has its own. Throws
 * `invalid-range`, or as `start` does.
 *
 * @param options - What is played.
 * @param matches - How many, or which of them.
 */
export function simulate(options: SimulationOptions, matches: number | GameRange): Tally {
  const { choosers = [], extensions, ...input } = options;
  const [from, to] = parseGameRange(matches);
  const setup = parseSetup(input, extensions);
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
    const events = playOn(new Match({ ...setup, seed, characters }, ruleset), choosers);
    const raceOf = characters.map(({ race }) => races.indexOf(race));
    count(events, raceOf, counter);
  }
  return counter.tally();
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
