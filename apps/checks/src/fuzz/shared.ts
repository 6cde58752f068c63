import { parseJson, type Random } from "@tartaria/core";
import { listFixtures, readFixture } from "../places.js";

/** The values of the fixtures whose names match. */
export function jsonFixtures(pattern: RegExp): unknown[] {
  return listFixtures(pattern).map((name) => parseJson(readFixture(name)));
}

/** Applies some legal actions at random, and returns the events. */
export function playSome<Action, Event>(
  game: { readonly over: boolean; legal(): Action[]; apply(action: NoInfer<Action>): Event[] },
  actions: number,
  random: Random,
): Event[] {
  const events: Event[] = [];
  for (let done = 0; done < actions && !game.over; done++) {
    for (const event of game.apply(random.pick(game.legal()))) events.push(event);
  }
  return events;
}
