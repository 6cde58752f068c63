// Ratings on the Elo scale, from games on duplicate deals. They use the Bradley-Terry model, in which
// a bot that is 400 points ahead scores ten times as much as its rival.
import { at } from "./data.js";
import { badOption } from "./options.js";
import { Z_95 } from "./runs.js";

/** What two bots did against each other. */
export interface Pairing {
  /** A and B, by name. */
  readonly bots: readonly [string, string];
  /** How many deals gave A each share of their two games, in even steps from none to all: an arena's `deals`. */
  readonly deals: readonly number[];
}

/** A bot's strength among those that it was rated with. */
export interface Rating {
  /** Its name. */
  readonly bot: string;
  /** Its rating. The mean of them all is 0. */
  readonly elo: number;
  /** The rating's 95% interval. */
  readonly interval: readonly [low: number, high: number];
}

/** A pairing, with its bots by number and its deals summed up. */
interface Edge {
  readonly one: number;
  readonly other: number;
  readonly count: number;
  /** The mean and the variance of the first bot's share of a deal. */
  readonly mean: number;
  readonly variance: number;
}

const ELO_PER_LOG_ODDS = 400 / Math.LN10;
const MOST_STEPS = 200;
const TOLERANCE = 1e-9;

/** The share of the games that a bot should win when it is so many Elo points ahead. */
export function expectedScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOG_ODDS));
}

/** Throws `invalid-option` unless a list counts deals by their result. */
export function checkDeals(path: string, deals: readonly number[]): void {
  const isCount = (count: number): boolean => Number.isFinite(count) && count >= 0;
  if (Array.isArray(deals) && deals.length >= 2 && deals.every(isCount)) return;
  throw badOption(path, { en: "two or more counts", es: "dos o más recuentos" }, deals);
}

/**
 * The ratings that explain some pairings best, the highest first. Each pairing is given one even deal
 * more, so that a bot that always wins has a finite rating. Throws `invalid-option` unless the
 * pairings link every bot to every other, directly or not.
 */
export function rateBots(pairings: readonly Pairing[]): Rating[] {
  const bots = [...new Set(pairings.flatMap((pairing) => pairing.bots))];
  const edges = pairings.map(({ bots: [one, other], deals }, index): Edge => {
    checkDeals(`pairings[${index}].deals`, deals);
    return { one: bots.indexOf(one), other: bots.indexOf(other), ...moments(deals) };
  });
  checkLinked(bots, edges);
  const strengths = fit(bots.length, edges);
  const curvature = curvatureAt(strengths, edges);
  return bots
    .map((bot, index): Rating => {
      // The sandwich estimate: each pairing's own noise, times how far it moves this rating.
      const pull = solve(
        curvature,
        bots.map((_, other) => Number(other === index)),
      );
      let variance = 0;
      for (const edge of edges) {
        variance += edge.count * edge.variance * (at(pull, edge.one) - at(pull, edge.other)) ** 2;
      }
      const elo = ELO_PER_LOG_ODDS * at(strengths, index);
      const margin = ELO_PER_LOG_ODDS * Z_95 * Math.sqrt(variance);
      return { bot, elo, interval: [elo - margin, elo + margin] };
    })
    .sort((one, other) => other.elo - one.elo);
}

// The extra deal is half a deal lost outright, and half a deal won outright.
function moments(deals: readonly number[]): Pick<Edge, "count" | "mean" | "variance"> {
  let [count, sum, squares] = [1, 0.5, 0.5];
  deals.forEach((times, step) => {
    const share = step / (deals.length - 1);
    count += times;
    sum += times * share;
    squares += times * share * share;
  });
  const mean = sum / count;
  return { count, mean, variance: squares / count - mean * mean };
}

function checkLinked(bots: readonly string[], edges: readonly Edge[]): void {
  const reached = new Set([0]);
  for (const bot of reached) {
    for (const { one, other } of edges) {
      if (one === bot || other === bot) reached.add(one).add(other);
    }
  }
  const apart = bots.filter((_, bot) => !reached.has(bot));
  if (apart.length === 0) return;
  const allowed = {
    en: `pairings that link every bot to ${bots[0]}`,
    es: `emparejamientos que unan cada bot con ${bots[0]}`,
  };
  throw badOption("pairings", allowed, apart);
}

// The most likely strengths, in log-odds, by Newton's method. Short steps keep it from overshooting.
function fit(bots: number, edges: readonly Edge[]): number[] {
  let strengths: number[] = Array(bots).fill(0);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const slope = strengths.map(() => 0);
    for (const edge of edges) {
      const surplus = edge.count * (edge.mean - scoreOf(strengths, edge));
      slope[edge.one] = at(slope, edge.one) + surplus;
      slope[edge.other] = at(slope, edge.other) - surplus;
    }
    const step = solve(curvatureAt(strengths, edges), slope);
    const longest = Math.max(0, ...step.map(Math.abs));
    strengths = strengths.map((strength, bot) => strength + at(step, bot) / Math.max(1, longest));
    if (longest < TOLERANCE) break;
  }
  return strengths;
}

function scoreOf(strengths: readonly number[], { one, other }: Edge): number {
  return 1 / (1 + Math.exp(at(strengths, other) - at(strengths, one)));
}

// The likelihood's curvature. Games fix only differences, so 1 is added throughout, which pins the mean at 0.
function curvatureAt(strengths: readonly number[], edges: readonly Edge[]): number[][] {
  const matrix = strengths.map(() => strengths.map(() => 1));
  const add = (row: number, column: number, amount: number): void => {
    at(matrix, row)[column] = at(at(matrix, row), column) + amount;
  };
  for (const edge of edges) {
    const score = scoreOf(strengths, edge);
    const weight = edge.count * score * (1 - score);
    add(edge.one, edge.one, weight);
    add(edge.other, edge.other, weight);
    add(edge.one, edge.other, -weight);
    add(edge.other, edge.one, -weight);
  }
  return matrix;
}

// Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping.
function solve(matrix: readonly (readonly number[])[], right: readonly number[]): number[] {
  let rows = matrix.map((row, index) => [...row, at(right, index)]);
  for (const column of right.keys()) {
    const pivot = at(rows, column).map((value, _, row) => value / at(row, column));
    rows = rows.map((row, index) =>
      index === column
        ? pivot
        : row.map((value, cell) => value - at(row, column) * at(pivot, cell)),
    );
  }
  return rows.map((row) => at(row, right.length));
}
