import { type Language, type Localized, plural } from "@tartaria/core";
import type { ReviewedMove } from "../coach/review.js";

/** What a move cost, or several together. */
export type Cost = Pick<ReviewedMove, "cost" | "exact">;

/** The words that every review uses. */
export const reviewWords = {
  givenAway: { en: "Points given away", es: "Puntos regalados" },
  forced: { en: "forced", es: "obligada" },
  unknown: { en: "no other known", es: "no se le vio otra" },
  best: { en: "best", es: "la mejor" },
  close: { en: "close", es: "parecida" },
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

/** A cost in points. An estimate has a tilde, at least so many `decimals`, and its margin if it is given one. */
export function costName(
  { cost, exact, margin }: Cost & { readonly margin?: number },
  language: Language = "en",
  decimals = 0,
): string {
  const digits = { minimumFractionDigits: exact ? 0 : decimals, maximumFractionDigits: 1 };
  const name = (points: number): string => points.toLocaleString(language, digits);
  return exact ? name(cost) : `~${name(cost)}${margin ? ` ±${name(margin)}` : ""}`;
}

/** Some points in words, as in "4.5 points". */
export function namePoints(cost: number, language: Language): string {
  const words = { en: { one: "point", other: "points" }, es: { one: "punto", other: "puntos" } };
  return `${costName({ cost, exact: true }, language)} ${plural(cost, language, words[language])}`;
}

/** The moves to learn from: the mistakes of some seats, or anyone's if those seats made none. */
export function mistakesIn(
  moves: readonly ReviewedMove[],
  seats: readonly number[] = [],
): ReviewedMove[] {
  const mistakes = moves.filter(({ verdict }) => verdict === "mistake");
  const own = mistakes.filter(({ seat }) => seats.includes(seat));
  return own.length > 0 ? own : mistakes;
}
