import type { Played, Random } from "@tartaria/core";
import { playMatch, playMatchAsync, runReplay, streamsBySeat } from "@tartaria/core/engine";
import type { Extensions } from "../rules/choices.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Action, LegalAction } from "./actions.js";
import type { Event } from "./events.js";
import { Match } from "./match.js";
import { parseSetup, parseStoredSetup, type SetupInput } from "./setup.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift or foresee a shuffle. */
export type Bot = (view: View, legal: readonly LegalAction[], random: Random) => Action;

/** A {@link Bot} that may answer with a promise, as one that asks a process or a model does. */
export type AsyncBot = (
  view: View,
  legal: readonly LegalAction[],
  random: Random,
) => Action | Promise<Action>;

/** How {@link play} plays. */
export interface PlayOptions<Seated = Bot> {
  /** Who decides for each seat. A seat without one plays at random. */
  readonly bots?: readonly (Seated | undefined)[];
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

/**
 * Starts a stored match afresh, from the `setup` of its snapshot. Unlike {@link start}, it takes
 * every setup that any release has taken.
 */
export function restart(setup: unknown, extensions?: Extensions): Match {
  const checked = parseStoredSetup(setup, extensions);
  return new Match(checked, makeRuleset(checked.rules, extensions));
}

/** Plays a whole match in one call. Throws as {@link start} does, or `invalid-option`. */
export function play(setup: SetupInput, options: PlayOptions = {}): Played<Match, Event> {
  return playMatch("domino", (extensions) => start(setup, extensions), options);
}

/** Like {@link play}, and waits for bots that answer with a promise. It rejects with whatever they throw. */
export function playAsync(
  setup: SetupInput,
  options: PlayOptions<AsyncBot> = {},
): Promise<Played<Match, Event>> {
  return playMatchAsync("domino", (extensions) => start(setup, extensions), options);
}

/** Each seat's own random stream, as {@link play} hands them to its bots. It needs only a match's seed. */
export function seatStreams({
  setup,
}: {
  readonly setup: { readonly seed: string };
}): (seat: number) => Random {
  return streamsBySeat(setup.seed, "domino");
}

/**
 * Runs a snapshot again from its start, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(snapshot: unknown, extensions?: Extensions): Played<Match, Event> {
  const version1Outcome = ["over", "winner", "hands", "scores"];
  return runReplay(snapshot, "domino", (setup) => restart(setup, extensions), version1Outcome);
}

/** The match that a snapshot was taken of, ready to go on. Throws as {@link replay} does. */
export function restore(snapshot: unknown, extensions?: Extensions): Match {
  return replay(snapshot, extensions).game;
}
