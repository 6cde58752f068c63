import type { Played, Random } from "@tartaria/core";
import { checkBots, checkOptions, playOn, runReplay, streamsBySeat } from "@tartaria/core/engine";
import type { Action, LegalAction } from "./actions.js";
import type { Extensions } from "./choices.js";
import type { Event } from "./events.js";
import { Match } from "./match.js";
import { makeRuleset } from "./ruleset.js";
import { parseSetup, type SetupInput } from "./setup.js";
import type { View } from "./view.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift or foresee a shuffle. */
export type Bot = (view: View, legal: readonly LegalAction[], random: Random) => Action;

/** How {@link play} plays. */
export interface PlayOptions {
  /** Who decides for each seat. A seat without one plays at random. */
  readonly bots?: readonly (Bot | undefined)[];
  /** The functions of your own that the rules name. */
  readonly extensions?: Extensions;
}

/**
 * Starts a match, to be played an action at a time. Throws as {@link parseSetup} does.
 *
 * @param setup - The seed, the rules and the players.
 * @param extensions - The functions behind any choices of your own that the rules name.
 */
export function start(setup: SetupInput, extensions?: Extensions): Match {
  const checked = parseSetup(setup, extensions);
  return new Match(checked, makeRuleset(checked.rules, extensions));
}

/** Plays a whole match in one call. Throws as {@link start} does, or `invalid-option`. */
export function play(setup: SetupInput, options: PlayOptions = {}): Played<Match, Event> {
  checkOptions(options, ["bots", "extensions"]);
  const { bots = [], extensions } = options;
  checkBots(bots);
  const game = start(setup, extensions);
  return { game, events: playOn(game, bots, seatStreams(game)) };
}

/** Each seat's own random stream, as {@link play} hands them to its bots. */
export function seatStreams({ setup }: Match): (seat: number) => Random {
  return streamsBySeat(setup.seed, "domino");
}

/**
 * Runs a snapshot again from its start, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(snapshot: unknown, extensions?: Extensions): Played<Match, Event> {
  return runReplay(snapshot, "domino", (setup) => start(setup as SetupInput, extensions));
}

/** The match that a snapshot was taken of, ready to go on. Throws as {@link replay} does. */
export function restore(snapshot: unknown, extensions?: Extensions): Match {
  return replay(snapshot, extensions).game;
}
