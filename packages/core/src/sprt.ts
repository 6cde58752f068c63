// Wald's sequential probability ratio test, in its generalised form: each hypothesis is given the
// spread of results that fits the deals best, among those with the mean that it claims.
import { checkDeals, expectedScore } from "./elo.js";
import { badOption } from "./options.js";

/** Where a sequential test stands. */
export interface SequentialTest {
  /** The log-likelihood ratio: the evidence that A is `high` Elo ahead, and not `low`. */
  readonly llr: number;
  /** The test ends when `llr` reaches either. */
  readonly bounds: readonly [lower: number, upper: number];
  /** `better` accepts `high`, and `not-better` accepts `low`. While it is `undecided`, play on. */
  readonly verdict: "better" | "not-better" | "undecided";
}

/** The chance of each wrong verdict. */
const ERROR_RATE = 0.05;
const LARGEST_ELO = 1000;
const TOLERANCE = 1e-9;

/**
 * Whether the deals so far show that A is `high` Elo ahead of B, or only `low`. It may be asked after
 * every deal. If A is `low` ahead or less, the first verdict is `better` at most 5% of the time; and
 * likewise `not-better`, if A is `high` ahead or more. Throws `invalid-option`.
 *
 * @param deals - How many deals gave A each share of their two games, in even steps from none to all: an arena's `deals`.
 */
export function sequentialTest(
  deals: readonly number[],
  low: number,
  high: number,
): SequentialTest {
  checkDeals("deals", deals);
  if (!(-LARGEST_ELO <= low && low < high && high <= LARGEST_ELO)) {
    const allowed = {
      en: `two numbers from -${LARGEST_ELO} to ${LARGEST_ELO}, the lower first`,
      es: `dos números de -${LARGEST_ELO} a ${LARGEST_ELO}, el menor primero`,
    };
    throw badOption("low, high", allowed, [low, high]);
  }
  const llr = misfit(deals, expectedScore(low)) - misfit(deals, expectedScore(high));
  const bound = Math.log((1 - ERROR_RATE) / ERROR_RATE);
  const bounds = [-bound, bound] as const;
  if (Math.abs(llr) < bound) return { llr, bounds, verdict: "undecided" };
  return { llr, bounds, verdict: llr > 0 ? "better" : "not-better" };
}

// The log-likelihood that is lost by insisting on a mean. With a Lagrange multiplier m, it is the
// greatest sum over the deals of log(1 + m × (share − mean)). That is concave in m, so bisection finds it.
function misfit(deals: readonly number[], mean: number): number {
  const sum = (term: (gap: number) => number): number =>
    deals.reduce((total, count, step) => total + count * term(step / (deals.length - 1) - mean), 0);
  let [least, most] = [-1 / (1 - mean), 1 / mean];
  let multiplier = 0;
  while (most - least > TOLERANCE) {
    multiplier = (least + most) / 2;
    if (sum((gap) => gap / (1 + multiplier * gap)) > 0) least = multiplier;
    else most = multiplier;
  }
  return sum((gap) => Math.log1p(multiplier * gap));
}
