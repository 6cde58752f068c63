import type { Situation } from "../rules/choices.js";
import type { View } from "../seats/view.js";
import { centreFaces, type Face, facesOpenTo } from "../tiles/faces.js";

/** What a seat's memory of a hand works from. A view has it, and so has a table's state with its rules. */
export type Witnessed = Pick<View, "rules" | "hand" | "order" | "history">;

/** For each seat, faces that none of its tiles fit, as its passes and draws have shown. */
export function recallGaps({ rules, hand, order, history }: Witnessed): Face[][] {
  const gaps = order.map((): Face[] => []);
  let faces: readonly Face[] = centreFaces(rules, hand, order.length);
  for (const seen of history) {
    if (seen.type === "play") faces = seen.faces;
    else if (seen.type === "pass") {
      gaps[seen.seat]?.push(...facesOpenTo(faces, seen.seat));
      faces = seen.faces ?? faces;
    }
    // New tiles void what earlier passes showed. But a seat that drew because it could not play still
    // lacks the faces open now, once it has laid the one tile that fits.
    else if (seen.type === "exchange" && seen.drawn > 0) {
      gaps[seen.seat] = seen.cause === "draw" ? [...facesOpenTo(faces, seen.seat)] : [];
    }
  }
  return gaps;
}

/** The table as the rules' functions take it, with no tiles but the seat's own. */
export function knownSituation(view: View): Situation {
  const { rules, seat, table, faces, history, hand, order, scores, target } = view;
  const turns = history.filter(({ type }) => type === "play" || type === "pass");
  const passes = turns.length - 1 - turns.findLastIndex(({ type }) => type === "play");
  const hands = view.counts.map((_, holder) => (holder === seat ? view.tiles : []));
  return {
    rules,
    seat,
    hands,
    boneyard: [],
    table,
    faces,
    turns: turns.length,
    passes,
    hand,
    order,
    scores,
    target,
  };
}
