import { type Played, Random } from "@tartaria/core";
import { runReplay } from "@tartaria/core/engine";
import type { Event } from "./events.js";
import { type Action, Match, type View } from "./match.js";
import { parseSetup, type SetupInput } from "./setup.js";

/** Decides for a seat. It gets a random stream of its own, so it cannot shift the match's. */
export type Chooser = (view: View, legal: readonly Action[], random: Random) => Action;

/** Starts a match, to be played an action at a time. Throws as {@link parseSetup} does. */
export function start(setup: SetupInput): Match {
  return new Match(parseSetup(setup));
}

/**
 * Plays a whole match in one call.
 *
 * @param setup - As for {@link start}.
 * @param choosers - Who decides for each seat, under rules that let players choose their cards.
 * A seat without one picks at random.
 */
export function play(
  setup: SetupInput,
  choosers: readonly (Chooser | undefined)[] = [],
): Played<Match, Event> {
  const game = start(setup);
  const streams: Random[] = [];
  const decide = (seat: number): Action => {
    streams[seat] ??= new Random(game.setup.seed, `combat seat ${seat}`);
    const random = streams[seat];
    return choosers[seat]?.(game.view(seat), game.legal(), random) ?? random.pick(game.legal());
  };
  const events: Event[] = [];
  while (!game.over) {
    events.push(...game.apply(game.turn === null ? { type: "advance" } : decide(game.turn)));
  }
  return { game, events };
}

/**
 * Runs a snapshot again from its start, with the same events. Throws `invalid-replay`,
 * `newer-format`, or `replay-mismatch` if it does not lead to the outcome that it records.
 */
export function replay(snapshot: unknown): Played<Match, Event> {
  return runReplay(snapshot, "combat", (setup) => new Match(parseSetup(setup)));
}

/** The match that a snapshot was taken of, ready to go on. Throws as {@link replay} does. */
export function restore(snapshot: unknown): Match {
  return replay(snapshot).game;
}
