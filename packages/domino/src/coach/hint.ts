import { inBoth } from "@tartaria/core";
import { at, checkOptions } from "@tartaria/core/engine";
import type { BotOptions } from "../bots/create.js";
import { checkEffort } from "../bots/effort.js";
import type { LegalAction } from "../match/actions.js";
import { listDiscards } from "../match/swap.js";
import { actionName } from "../narration/action-name.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { findReason, type Reason } from "./reasons.js";
import { type RatedOption, Weighing } from "./weighing.js";

/** A hint, with its grounds. */
export interface Advice {
  /** What to do: one play, or the rest of one discard. */
  readonly move: LegalAction[];
  /** Why, and then a word on its chance of winning if another option's is higher. */
  readonly reasons: Reason[];
  /** Every option's odds, in the order of `legal`. */
  readonly options: RatedOption[];
}

const FORCED: Reason = {
  kind: "forced",
  text: { en: "It is your only option.", es: "Es tu única opción." },
};

const CLOSE: Reason = {
  kind: "close",
  text: {
    en: "It is close: no option is clearly worse.",
    es: "Está muy igualado: ninguna opción es claramente peor.",
  },
};

/**
 * The move that makes most points for a seat and why, knowing only its view. The same position always gets
 * the same advice, and asking changes nothing in the match.
 */
export function advise(
  view: View,
  legal: readonly LegalAction[],
  options: BotOptions = {},
): Advice {
  checkOptions(options, ["samples", "extensions"]);
  checkEffort("samples", options.samples);
  const ruleset = makeRuleset(view.rules, options.extensions);
  const weighing = new Weighing({ view, legal, ruleset }, options);
  const { best } = weighing;
  const move = [best];
  if (view.swap && best.type === "discard") {
    const swap = { ...view.swap, chosen: [...view.swap.chosen, best.tile] };
    const hasMore = swap.chosen.length < swap.permitted;
    if (hasMore) move.push(...hint({ ...view, swap }, listDiscards(view.tiles, swap), options));
  }
  const rated = legal.map((action) => weighing.rate(action));
  return {
    move,
    reasons: legal.length === 1 ? [FORCED] : explain(weighing, rated),
    options: rated,
  };
}

/** The move that {@link advise} gives, alone. */
export function hint(
  view: View,
  legal: readonly LegalAction[],
  options: BotOptions = {},
): LegalAction[] {
  return legal.length === 1 && !view.swap ? [at(legal, 0)] : advise(view, legal, options).move;
}

// The best option is compared with the best of those that are clearly worse.
function explain(weighing: Weighing, rated: readonly RatedOption[]): Reason[] {
  const worse = rated
    .toSorted((one, other) => other.points - one.points)
    .find(({ action }) => {
      const { cost, margin } = weighing.lossOf(action);
      return cost > margin;
    });
  const reasons = [worse ? findReason(weighing, worse.action, true) : CLOSE];
  const percent = ({ chance }: RatedOption): number => Math.round(100 * chance);
  const surest = rated.reduce((one, other) => (other.chance > one.chance ? other : one));
  if (percent(surest) <= percent(weighing.rate(weighing.best))) return reasons;
  const { faces, players } = weighing.decision.view;
  const text = inBoth((language) => {
    const name = actionName(surest.action, language, faces, players);
    return {
      en: `This is for the points: ${name} wins more often.`,
      es: `Es por los puntos: ${name} gana más veces.`,
    }[language];
  });
  return [...reasons, { kind: "for-points", against: surest.action, text }];
}
