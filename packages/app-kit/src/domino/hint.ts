import { Random } from "@tartaria/core";
import type { Action, LegalAction, Match } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";

/** Which of its legal actions `expert` would take in a seat, knowing only what that seat knows. */
export function advise(match: Match, seat: number, legal: readonly LegalAction[]): Action {
  const view = match.view(seat);
  // A stream of its own, so that asking for a hint changes nothing in the match.
  const random = new Random(match.setup.seed, `hint ${view.hand} ${view.history.length}`);
  return createBot("expert")(view, legal, random);
}
