import type { Language, Localized } from "@tartaria/core";
import type { ReviewedMove } from "../analysis/review.js";

/** What a move cost, or several together. */
export type Cost = Pick<ReviewedMove, "cost" | "exact">;

/** The words that every review uses. */
export const reviewWords = {
  givenAway: { en: "Points given away", es: "Puntos regalados" },
  forced: { en: "forced", es: "obligada" },
  hindsight: { en: "hindsight", es: "a posteriori" },
  /** Why a hand that has not ended has no review, to follow a sentence that names it. */
  waits: {
    en: "Its review would give tiles away, so it waits until the hand ends.",
    es: "Su análisis descubriría fichas, así que espera a que termine.",
  },
} as const satisfies Record<string, Localized>;

/** Several costs as one, which is an estimate if any of them is. */
export function sumCosts(costs: readonly Cost[]): Cost {
  return {
    cost: costs.reduce((sum, { cost }) => sum + cost, 0),
    exact: costs.every(({ exact }) => exact),
  };
}

/** A cost in points. An estimate has a tilde, and at least so many `decimals`. */
export function costName({ cost, exact }: Cost, language: Language = "en", decimals = 0): string {
  const digits = { minimumFractionDigits: exact ? 0 : decimals, maximumFractionDigits: 1 };
  return `${exact ? "" : "~"}${cost.toLocaleString(language, digits)}`;
}

/** The moves to learn from: those of some seats that cost points, or anyone's if those seats made none. */
export function mistakesIn(
  moves: readonly ReviewedMove[],
  seats: readonly number[] = [],
): ReviewedMove[] {
  const costly = moves.filter(({ cost }) => cost > 0);
  const own = costly.filter(({ seat }) => seats.includes(seat));
  return own.length > 0 ? own : costly;
}
