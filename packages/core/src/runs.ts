// A long run is a function of a range of game numbers. It returns counts, so that parts add up.
import { expected } from "./causes.js";
import { isObject } from "./data.js";
import { TartariaError } from "./errors.js";

/** Some games of a run: the number of the first, and the one after the last. */
export type GameRange = readonly [from: number, to: number];

/** A share of some trials, with its uncertainty. */
export interface Rate {
  /** From 0 to 1; 0 if there were no trials. */
  readonly rate: number;
  /** Its 95% interval, by Wilson's method. */
  readonly interval: readonly [low: number, high: number];
}

// With fewer deals than this, their variance is too uncertain to use, so games count as independent.
const ENOUGH_DEALS = 100;

/** The standard errors that a 95% interval reaches on each side. */
export const Z_95 = 1.959963984540054;

/** The games that a count, which starts from game 0, or a range means. Throws `invalid-range`. */
export function parseGameRange(games: number | GameRange): GameRange {
  const [from, to] = Array.isArray(games) ? games : [0, games];
  if (Number.isSafeInteger(from) && Number.isSafeInteger(to) && from >= 0 && to >= from) {
    return [from, to];
  }
  const allowed = {
    en: "a number of games, or [from, to] in whole numbers from 0, the lower first",
    es: "un número de partidas, o [desde, hasta] en enteros desde 0, el menor primero",
  };
  const summary = { en: "The run cannot start.", es: "La serie no puede empezar." };
  throw new TartariaError("invalid-range", summary, [
    { path: "games", ...expected(allowed, games) },
  ]);
}

/**
 * The tally of two parts of a run together. Every count is a whole number, so the result is the
 * same however a run is divided, and in whatever order its parts are merged.
 */
export function mergeTallies<Tally extends object>(one: Tally, other: Tally): Tally {
  return add(one, other) as Tally;
}

/** The share of trials that succeeded. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, interval: [0, 1] };
  const rate = successes / trials;
  const pull = (Z_95 * Z_95) / trials;
  const middle = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  // At a rate of 0 or 1, rounding could leave the rate itself just outside.
  const [low, high] = [Math.min(rate, middle - margin), Math.max(rate, middle + margin)];
  return { rate, interval: [Math.max(0, low), Math.min(1, high)] };
}

/**
 * The share of games that a side won, where each deal was played twice with the sides swapped. The
 * interval allows for a deal's two games going together.
 *
 * @param deals - How many deals gave the side each share of their two games, in even steps from none to all.
 */
export function pairedRate(wins: number, games: number, deals: readonly number[]): Rate {
  const { rate } = rateOf(wins, games);
  const pairs = deals.reduce((sum, count) => sum + count, 0);
  const squares = deals.reduce(
    (sum, count, step) => sum + count * (step / (deals.length - 1) - rate) ** 2,
    0,
  );
  // The effective sample size: how many independent games would leave the rate just as uncertain.
  const effectiveGames =
    pairs >= ENOUGH_DEALS && squares > 0
      ? (rate * (1 - rate) * pairs * (pairs - 1)) / squares
      : games;
  return { rate, interval: rateOf(rate * effectiveGames, effectiveGames).interval };
}

/** Adds one to a histogram, which grows as needed. */
export function countIn(histogram: number[], value: number): void {
  while (histogram.length <= value) histogram.push(0);
  histogram[value] = (histogram[value] ?? 0) + 1;
}

function add(one: unknown, other: unknown): unknown {
  if (one === undefined || other === undefined) return one ?? other;
  if (Array.isArray(one) && Array.isArray(other)) {
    const length = Math.max(one.length, other.length);
    return Array.from({ length }, (_, index) => add(one[index], other[index]));
  }
  if (!isObject(one) || !isObject(other)) return Number(one) + Number(other);
  return Object.fromEntries(Object.keys(one).map((key) => [key, add(one[key], other[key])]));
}
