import type { Played, Random } from "@tartaria/core";
import { runReplay, streamsBySeat } from "@tartaria/core/engine";
import type { Action, LegalAction } from "./actions.js";
import type { Extensions } from "./choices.js";
import type { Event } from "./events.js";
import { Match } from "./match.js";
import { makeRuleset } from "./ruleset.js";
import { parseSetup, type SetupInput } from "./setup.js";
import type { View } from "./view.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift or foresee a shuffle. */
export type Chooser = (view: View, legal: readonly LegalAction[], random: Random) => Action;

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
 * Plays a whole match in one call.
 *
 * @param setup - As for {@link start}.
 * @param choosers - Who decides for each seat. A seat without one plays at random.
 * @param extensions - As for {@link start}.
 */
export function play(
  setup: SetupInput,
  choosers: readonly (Chooser | undefined)[] = [],
  extensions?: Extensions,
): Played<Match, Event> {
  const game = start(setup, extensions);
  return { game, events: playOn(game, choosers) };
}

/** Plays a match to its end, and returns the events. */
export function playOn(game: Match, choosers: readonly (Chooser | undefined)[]): Event[] {
  const streams = seatStreams(game);
  const decide = (seat: number): Action => {
    const random = streams(seat);
    return choosers[seat]?.(game.view(seat), game.legal(), random) ?? random.pick(game.legal());
  };
  const events: Event[] = [];
  while (!game.over) {
    const action = game.turn === null ? ({ type: "advance" } as const) : decide(game.turn);
    for (const event of game.apply(action)) events.push(event);
  }
  return events;
}

/** Each seat's own random stream, as {@link play} hands them to its choosers. */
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
