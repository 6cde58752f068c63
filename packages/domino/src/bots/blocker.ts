import { at } from "@tartaria/core/engine";
import type { LegalAction, LegalPlay } from "../match/actions.js";
import { fitsAny, outcomeOf } from "../match/plays.js";
import type { Rules } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { type Face, facesOpenTo } from "../tiles/faces.js";
import { isDouble, pips, sameTile, type Tile } from "../tiles/tile.js";
import { knownSituation, recallGaps } from "./memory.js";
import { best, type Strategy } from "./simple.js";

// What each rule of thumb is worth, in pips.
const WEIGHTS = {
  point: 3,
  // Where a whole hand is worth only a point or two.
  scarcePoint: 12,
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

/** What a point made in play is worth, in pips. */
export function pointWeight({ score }: Rules): number {
  return score.counts === "fixed" ? WEIGHTS.scarcePoint : WEIGHTS.point * (score.divideBy ?? 1);
}

/** How much a player wants to be rid of a tile: its pips or what it would cost them, and more for a double. */
export function urgeToShed({ rules, tileWorth }: Ruleset, tile: Tile): number {
  const burden = rules.score.against ? tileWorth(tile) : pips(tile);
  return burden + (isDouble(tile) ? WEIGHTS.double : 0);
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
    const opener = table[view.faces[index ?? -1]?.on ?? -1]?.seat ?? seat;
    if (opener === seat) return 0;
    return isAlly(opener) ? WEIGHTS.coverPartner : WEIGHTS.coverOpponent;
  };
  return (play) => {
    const { faces, points } = outcomeOf(ruleset, situation, play);
    const open = facesOpenTo(faces, seat);
    const followUps = view.tiles.filter(
      (tile) => fitsAny(ruleset, open, tile) && !sameTile(tile, play.tile),
    );
    return (
      urgeToShed(ruleset, play.tile) +
      pointWeight(view.rules) * points +
      WEIGHTS.followUp * followUps.length +
      covering(play) +
      order.reduce((sum, other) => sum + (other === seat ? 0 : starving(faces, other)), 0)
    );
  };
}
