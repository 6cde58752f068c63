// What progress keeps of a hand that a person played.
import { isTartariaError } from "@tartaria/core";
import { judgeFairly } from "../coach/review.js";
import type { Theme } from "../coach/themes.js";
import { turnsByHand } from "../coach/turns.js";
import { toTenths, worthOfPip } from "../coach/weighing.js";
import type { Snapshot } from "../match/match.js";
import { restore } from "../match/play.js";
import type { Extensions } from "../rules/choices.js";

/** A hand that a person has played to its end. */
export interface PlayedHand {
  /** Its match, which has not been checked. */
  readonly replay: Snapshot;
  /** Its number, from 1. */
  readonly hand: number;
  /** The person's seat. */
  readonly seat: number;
}

/** How a person played a hand. Costs are in pips, so that hands under any rules can be added up. */
export interface HandMarks {
  /** The plays at which they had a choice. Discards are left out. */
  readonly decisions: number;
  /** What those gave away, together. */
  readonly cost: number;
  /** Those that were mistakes. */
  readonly mistakes: readonly { move: number; cost: number; theme?: Theme | undefined }[];
}

/** Judges a person's moves in a hand, as a fair review does. A hand that cannot be replayed has no decisions. */
export function markHand({ replay, hand, seat }: PlayedHand, extensions?: Extensions): HandMarks {
  try {
    const snapshot = restore(replay, extensions).snapshot();
    const [turns = []] = turnsByHand(snapshot, { hand, extensions });
    const pip = worthOfPip(snapshot.setup.rules);
    const judged = turns.flatMap((turn, index) => {
      if (turn.view.seat !== seat || turn.legal.length === 1 || turn.view.swap) return [];
      const { cost, reason } = judgeFairly(turn, {});
      return { move: index + 1, cost: toTenths(cost / pip), reason };
    });
    return {
      decisions: judged.length,
      cost: toTenths(judged.reduce((sum, { cost }) => sum + cost, 0)),
      mistakes: judged.flatMap(({ move, cost, reason }) =>
        reason ? { move, cost, theme: reason.theme } : [],
      ),
    };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    return { decisions: 0, cost: 0, mistakes: [] };
  }
}
