import { at } from "@tartaria/core/engine";
import type { LegalAction, LegalPlay } from "../actions.js";
import { fitsAny, outcomeOf } from "../plays.js";
import type { Ruleset } from "../ruleset.js";
import type { Face } from "../table.js";
import { isDouble, pips } from "../tile.js";
import type { View } from "../view.js";
import { knownSituation, recallGaps } from "./memory.js";
import { best, type Strategy } from "./simple.js";

// What each rule of thumb is worth, in pips.
const WEIGHTS = {
  point: 3,
  double: 6,
  followUp: 4,
  starveNext: 9,
  starveOther: 4,
  starvePartner: -7,
  coverPartner: -4,
  coverOpponent: 2,
};

/** Rules of thumb: remembers passes, starves its opponents and spares its partner. */
export const blocker: Strategy = (view, legal, random, ruleset) => {
  const ratePlay = playRater(view, ruleset);
  return best(legal, random, (action) =>
    action.type === "play" ? ratePlay(action) : rateDiscard(view, ruleset, action),
  );
};

/** Rates a discard or `keep`: heavy tiles and doubles go first, and tiles that fit go last. */
export function rateDiscard(
  { faces, rules }: Pick<View, "faces" | "rules">,
  ruleset: Ruleset,
  action: LegalAction,
): number {
  // Keeping wins over giving up a tile that fits, or one that is lighter than most.
  if (action.type !== "discard") return (rules.set.highest * rules.set.heads) / 4;
  const { tile } = action;
  const burden = pips(tile) + (isDouble(tile) ? WEIGHTS.double : 0);
  return fitsAny(ruleset, faces, tile) ? burden - 100 : burden;
}

function playRater(view: View, ruleset: Ruleset): (play: LegalPlay) => number {
  const { seat, order, teams, table } = view;
  const situation = knownSituation(view);
  const gaps = recallGaps(view);
  const next = at(order, (order.indexOf(seat) + 1) % order.length);
  const isAlly = (other: number): boolean => (other - seat) % teams.length === 0;
  const starving = (faces: readonly Face[], other: number): number => {
    const lacked = faces.filter(({ value }) => at(gaps, other).some((gap) => gap.value === value));
    if (isAlly(other)) return (WEIGHTS.starvePartner * 2 * lacked.length) / faces.length;
    const weight = other === next ? WEIGHTS.starveNext : WEIGHTS.starveOther;
    return (weight * 2 * lacked.length) / faces.length;
  };
  const covering = ({ index }: LegalPlay): number => {
    const opener = index === null ? seat : at(table, at(view.faces, index).on).seat;
    if (opener === seat) return 0;
    return isAlly(opener) ? WEIGHTS.coverPartner : WEIGHTS.coverOpponent;
  };
  return (play) => {
    const { faces, points } = outcomeOf(ruleset, situation, play);
    const followUps = view.tiles.filter(
      (tile) => tile !== play.tile && fitsAny(ruleset, faces, tile),
    );
    return (
      pips(play.tile) +
      WEIGHTS.point * points +
      (isDouble(play.tile) ? WEIGHTS.double : 0) +
      WEIGHTS.followUp * followUps.length +
      covering(play) +
      order.reduce((sum, other) => sum + (other === seat ? 0 : starving(faces, other)), 0)
    );
  };
}
