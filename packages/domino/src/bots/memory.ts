import type { Situation } from "../choices.js";
import type { Face } from "../table.js";
import type { View } from "../view.js";

/** For each seat, faces that none of its tiles fit, as its passes and draws have shown. */
export function recallGaps({ history, counts }: View): Face[][] {
  const gaps = counts.map((): Face[] => []);
  let faces: readonly Face[] = [];
  for (const seen of history) {
    if (seen.type === "play") faces = seen.faces;
    else if (seen.type === "pass") gaps[seen.seat]?.push(...faces);
    // Whoever draws for want of a play lays the one tile that fits, and may now hold anything else.
    else if (seen.type === "exchange" && seen.drawn > 0) {
      gaps[seen.seat] = seen.cause === "draw" ? [...faces] : [];
    }
  }
  return gaps;
}

/** The table as the rules' functions take it, with no tiles but the seat's own. */
export function knownSituation(view: View): Situation {
  const { rules, seat, table, faces, history } = view;
  const turns = history.filter(({ type }) => type === "play" || type === "pass");
  const passes = turns.length - 1 - turns.findLastIndex(({ type }) => type === "play");
  const hands = view.counts.map((_, holder) => (holder === seat ? view.tiles : []));
  return { rules, seat, hands, boneyard: [], table, faces, turns: turns.length, passes };
}
