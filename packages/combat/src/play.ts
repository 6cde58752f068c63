import type { Played, Random } from "@tartaria/core";
import { runReplay, streamsBySeat } from "@tartaria/core/engine";
import type { Event } from "./events.js";
import { type Action, Match, type View } from "./match.js";
import { parseSetup, type SetupInput } from "./setup.js";
import { type Extensions, makeRuleset } from "./traits.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift the match's. */
export type Chooser = (view: View, legal: readonly Action[], random: Random) => Action;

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

/**
 * Plays a whole match in one call.
 *
 * @param setup - As for {@link start}.
 * @param choosers - Who decides for each seat, under rules that let players choose their cards.
 * A seat without one picks at random.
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
    events.push(...game.apply(game.turn === null ? { type: "advance" } : decide(game.turn)));
  }
  return events;
}

/** Each seat's own random stream, as {@link play} hands them to its choosers. */
export function seatStreams({ setup }: Match): (seat: number) => Random {
  return streamsBySeat(setup.seed, "combat");
}

/**
 * Runs a snapshot again from its start, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(snapshot: unknown, extensions?: Extensions): Played<Match, Event> {
  return runReplay(snapshot, "combat", (setup) => start(setup as SetupInput, extensions));
}

/** The match that a snapshot was taken of, ready to go on. Throws as {@link replay} does. */
export function restore(snapshot: unknown, extensions?: Extensions): Match {
  return replay(snapshot, extensions).game;
}
