import { isTartariaError } from "@tartaria/core";
import { checkOptions } from "@tartaria/core/engine";
import type { Action } from "../match/actions.js";
import type { Event } from "../match/events.js";
import { restore } from "../match/play.js";
import { Budget } from "../solver/budget.js";
import { isFreeOfChance, search } from "../solver/search.js";
import type { SolveOptions } from "../solver/solve.js";

/**
 * The events that follow an action, to the end of the hand, if both sides play perfectly with every
 * tile in sight. There are none where the solver has no answer: with more than two sides, with
 * redeals or exchanges, or past its budget. Throws as `replay` and `apply` do.
 *
 * @param snapshot - The match just before the action.
 * @param action - The action, whose own events are left out.
 * @param options - The budget for each move, and any extensions that the rules name.
 */
export function perfectLine(
  snapshot: unknown,
  action: Action,
  options: Omit<SolveOptions, "rules"> = {},
): Event[] {
  checkOptions(options, ["budget", "extensions"]);
  const match = restore(snapshot, options.extensions);
  match.apply(action);
  if (match.teams.length !== 2 || !isFreeOfChance(match.setup.rules)) return [];
  const number = match.outcome.hands;
  const events: Event[] = [];
  try {
    for (let hand = match.copyHand(number); hand; hand = match.copyHand(number)) {
      const { best } = search(hand, new Budget(options.budget));
      if (!best) return [];
      events.push(...match.apply(best));
    }
  } catch (error) {
    if (isTartariaError(error) && error.code === "over-budget") return [];
    throw error;
  }
  return events;
}
