import { at } from "@tartaria/core/engine";
import type { Situation, Worth } from "./choices.js";
import type { HandEnded } from "./events.js";
import { fitsAny } from "./plays.js";
import type { Ruleset } from "./ruleset.js";
import type { Tile } from "./tile.js";

/** Each play uses up a tile, so with this limit on passes in a row every hand ends. */
export const MOST_PASSES = 100;

/** Why the hand ends after the turn just finished, if it does. */
export function findEnding(
  ruleset: Ruleset,
  situation: Situation,
): HandEnded["reason"] | undefined {
  const { end } = ruleset.rules;
  if (end.out && at(situation.hands, situation.seat).length === 0) return "out";
  if (end.block && isBlocked(ruleset, situation)) return "block";
  if (situation.passes >= (end.passes ?? MOST_PASSES)) return "passes";
  if (end.emptyBoneyard && situation.boneyard.length === 0) return "empty-boneyard";
  for (const ends of ruleset.endings) if (ends(situation)) return "other";
  return undefined;
}

/**
 * Who wins a finished hand, and by how much.
 *
 * @param order - The seats from the leader on, which settles who of two equal partners won.
 * @param out - The seat that went out, or null for a block.
 */
export function scoreHand(
  ruleset: Ruleset,
  hands: readonly (readonly Tile[])[],
  teams: Worth["teams"],
  order: readonly number[],
  out: number | null,
): Pick<HandEnded, "winner" | "seat" | "points"> {
  const bySeat = hands.map((hand) =>
    ruleset.handWorth(hand.map((tile) => ruleset.tileWorth(tile))),
  );
  const byTeam = teams.map((team) => ruleset.teamWorth(team.map((seat) => at(bySeat, seat))));
  const worth = { teams, bySeat, byTeam };
  const winner = out === null ? ruleset.block(worth) : out % teams.length;
  if (winner === null) return { winner, seat: null, points: 0 };

  const lowest = (one: number, other: number): number =>
    at(bySeat, other) < at(bySeat, one) ? other : one;
  const seat = out ?? order.filter((member) => member % teams.length === winner).reduce(lowest);
  const { roundTo } = ruleset.rules.score;
  return { winner, seat, points: Math.round(ruleset.counts(winner, worth) / roundTo) * roundTo };
}

function isBlocked(ruleset: Ruleset, situation: Situation): boolean {
  const { hands, faces, boneyard } = situation;
  for (const hand of hands)
    for (const tile of hand) if (fitsAny(ruleset, faces, tile)) return false;
  if (boneyard.length > 0 && ruleset.draw(0, situation)) return false;
  const tilesCirculate = ruleset.redeal !== undefined || ruleset.exchange !== undefined;
  return !(tilesCirculate && boneyard.some((tile) => fitsAny(ruleset, faces, tile)));
}
