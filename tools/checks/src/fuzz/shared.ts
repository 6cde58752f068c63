import { parseJson, type Random } from "@tartaria/core";
import { listFixtures, readFixture } from "../places.js";

/** The values of the fixtures whose names match. */
export function jsonFixtures(pattern: RegExp): unknown[] {
  return listFixtures(pattern).map((name) => parseJson(readFixture(name)));
}

/** A game's frozen rules file, as it is written and as a value, and its presets. */
export function rulesSamples(game: string, presets: object): unknown[] {
  const file = readFixture(`${game}.rules.json`);
  return [file, parseJson(file), ...Object.values(presets)];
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
