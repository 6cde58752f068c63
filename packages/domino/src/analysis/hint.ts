import { at, checkOptions } from "@tartaria/core/engine";
import type { BotOptions } from "../bots/create.js";
import { checkEffort } from "../bots/effort.js";
import type { LegalAction } from "../match/actions.js";
import { listDiscards } from "../match/swap.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { type RatedOption, weighOptions } from "./odds.js";
import { findReasons, type Reason } from "./reasons.js";

/** A hint, with its grounds. */
export interface Advice {
  /** What to do: one play, or the rest of one discard. */
  readonly move: LegalAction[];
  /** One or two things that are true of it, the weightiest first. */
  readonly reasons: Reason[];
  /** Every option's odds, in the order of `legal`. */
  readonly options: RatedOption[];
}

/**
 * What `expert` would do in a seat and why, knowing only its view. The same position always gets the
 * same advice, and asking changes nothing in the match.
 */
export function advise(
  view: View,
  legal: readonly LegalAction[],
  options: BotOptions = {},
): Advice {
  checkOptions(options, ["samples", "extensions"]);
  checkEffort("samples", options.samples);
  const ruleset = makeRuleset(view.rules, options.extensions);
  const odds = weighOptions(view, legal, ruleset, options);
  const { action } = odds.best;
  const move = [action];
  if (view.swap && action.type === "discard") {
    const swap = { ...view.swap, chosen: [...view.swap.chosen, action.tile] };
    const hasMore = swap.chosen.length < swap.permitted;
    if (hasMore) move.push(...hint({ ...view, swap }, listDiscards(view.tiles, swap), options));
  }
  return { move, reasons: findReasons(view, legal, action, ruleset), options: odds.options };
}

/** The move that {@link advise} gives, alone. */
export function hint(
  view: View,
  legal: readonly LegalAction[],
  options: BotOptions = {},
): LegalAction[] {
  return legal.length === 1 && !view.swap ? [at(legal, 0)] : advise(view, legal, options).move;
}
