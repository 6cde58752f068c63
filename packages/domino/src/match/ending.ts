import { at } from "@tartaria/core/engine";
import type { Situation } from "../rules/choices.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { HandEnded } from "./events.js";
import { fitsAny } from "./plays.js";
import { endsByGoingOut } from "./turns.js";

/** Each play uses up a tile, so with this limit on passes in a row every hand ends. */
export const MOST_PASSES = 100;

/** Why the hand ends after the turn just finished, if it does. */
export function findEnding(
  ruleset: Ruleset,
  situation: Situation,
): HandEnded["reason"] | undefined {
  const { end } = ruleset.rules;
  if (at(situation.hands, situation.seat).length === 0 && endsByGoingOut(situation)) return "out";
  if (end.block && isBlocked(ruleset, situation)) return "block";
  if (situation.passes >= (end.passes ?? MOST_PASSES)) return "passes";
  if (end.emptyBoneyard && situation.boneyard.length === 0) return "empty-boneyard";
  for (const ends of ruleset.endings) if (ends(situation)) return "other";
  return undefined;
}

function isBlocked(ruleset: Ruleset, situation: Situation): boolean {
  const { hands, boneyard, rules } = situation;
  if (boneyard.length > (rules.reserve ?? 0) && ruleset.draw(0, situation)) return false;
  // Any train may yet be marked, so its owner does not matter here. A duty does, but not to a
  // player who has yet to finish their first turn.
  const hasDuty = (rules.centre || rules.doubles) && situation.faces.some(({ duty }) => duty);
  const faces = hasDuty
    ? situation.faces.filter(({ duty, starting }) => duty || starting)
    : situation.faces;
  for (const hand of hands)
    for (const tile of hand) if (fitsAny(ruleset, faces, tile)) return false;
  const tilesCirculate = ruleset.redeal !== undefined || ruleset.exchange !== undefined;
  return !(tilesCirculate && boneyard.some((tile) => fitsAny(ruleset, faces, tile)));
}
