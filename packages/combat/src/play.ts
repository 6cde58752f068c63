import type { Played, Random } from "@tartaria/core";
import { playMatch, playMatchAsync, runReplay, streamsBySeat } from "@tartaria/core/engine";
import type { Action } from "./actions.js";
import type { Event } from "./events.js";
import { Match } from "./match.js";
import { parseSetup, type SetupInput } from "./setup.js";
import { type Extensions, makeRuleset } from "./traits.js";
import type { View } from "./view.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift the match's. */
export type Bot = (view: View, legal: readonly Action[], random: Random) => Action;

/** A {@link Bot} that may answer with a promise, as one that asks a process or a model does. */
export type AsyncBot = (
  view: View,
  legal: readonly Action[],
  random: Random,
) => Action | Promise<Action>;

/** How {@link play} plays. */
export interface PlayOptions<Seated = Bot> {
  /** Who decides for each seat, under rules that let players choose. A seat without one picks at random. */
  readonly bots?: readonly (Seated | undefined)[];
  /** The functions of your own that the rules name. */
  readonly extensions?: Extensions;
}

/**
 * Starts a match, to be played an action at a time. Throws as {@link parseSetup} does.
 *
 * @param setup - The seed, the date, the rules and the characters.
 * @param extensions - The functions behind any traits of your own that the rules name.
 */
export function start(setup: SetupInput, extensions?: Extensions): Match {
  const checked = parseSetup(setup, extensions);
  return new Match(checked, makeRuleset(checked.rules, extensions));
}

/** Plays a whole match in one call. Throws as {@link start} does, or `invalid-option`. */
export function play(setup: SetupInput, options: PlayOptions = {}): Played<Match, Event> {
  return playMatch("combat", (extensions) => start(setup, extensions), options);
}

/** Like {@link play}, and waits for bots that answer with a promise. It rejects with whatever they throw. */
export function playAsync(
  setup: SetupInput,
  options: PlayOptions<AsyncBot> = {},
): Promise<Played<Match, Event>> {
  return playMatchAsync("combat", (extensions) => start(setup, extensions), options);
}

/** Each seat's own random stream, as {@link play} hands them to its bots. It needs only a match's seed. */
export function seatStreams({
  setup,
}: {
  readonly setup: { readonly seed: string };
}): (seat: number) => Random {
  return streamsBySeat(setup.seed, "combat");
}

/**
 * Runs a snapshot again from its start, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(snapshot: unknown, extensions?: Extensions): Played<Match, Event> {
  const version1Outcome = ["winner", "rounds", "health"];
  return runReplay(
    snapshot,
    "combat",
    (setup) => start(setup as SetupInput, extensions),
    version1Outcome,
  );
}

/** The match that a snapshot was taken of, ready to go on. Throws as {@link replay} does. */
export function restore(snapshot: unknown, extensions?: Extensions): Match {
  return replay(snapshot, extensions).game;
}
