import { knownSituation } from "../bots/memory.js";
import type { LegalAction, LegalPlay } from "../match/actions.js";
import { outcomeOf } from "../match/plays.js";
import type { Extensions } from "../rules/choices.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { Face } from "../tiles/faces.js";
import type { View } from "./view.js";

/** What a play would do. */
export interface Preview {
  /** The play, with its defaults filled in. */
  readonly play: LegalPlay;
  /** The faces that it would leave open. */
  readonly faces: readonly Face[];
  /** What it would score at once. */
  readonly points: number;
  /** What the turn would have scored instead, if that passes an exact target. */
  readonly withheld?: number;
}

/**
 * What each of a seat's legal plays would do, worked out from its view alone.
 *
 * @param view - The view of the seat in turn.
 * @param legal - Its actions. Those that are no plays are passed over.
 * @param extensions - The match's, if its rules name any.
 */
export function previewPlays(
  view: View,
  legal: readonly LegalAction[],
  extensions?: Extensions,
): Preview[] {
  const ruleset = makeRuleset(view.rules, extensions);
  const situation = knownSituation(view);
  return legal
    .filter((action) => action.type === "play")
    .map((play) => ({ play, ...outcomeOf(ruleset, situation, play) }));
}
