// Which guesses are played out. Their likelihoods are very uneven, so guesses that were simply dealt at random
// would mostly be wasted. Each of the three ways here plays out the likely ones.
import type { Random } from "@tartaria/core";
import type { Guesses } from "./guesses.js";

/** Listing a deal is quicker than finding one by swaps, so they are listed even if they outnumber the guesses. */
const DEALS_PER_GUESS = 5;
const [FEWEST_LISTED, MOST_LISTED] = [2000, 1_000_000];
/** The swaps that are tried before the first guess, and between one and the next. */
const [WARM_UP_SWAPS, SWAPS_PER_GUESS] = [400, 8];
/** A guess is a little like the one before it, so their mean varies this much more than that of unrelated ones. */
const SWAPS_VARIANCE = 1.25;
/** About how many deals can be drawn and read in the time of one playout by the plain engine. */
const READS_PER_PLAYOUT = 30;
const FINE = 2 ** 14;

/** The guesses that have been played out so far, in order. */
export interface Sample {
  /** How much each counts for in a mean. */
  readonly weights: readonly number[];
  /** What each adds to the mean's variance, for a result one point away from it. All are 0 once no deal is left out. */
  readonly variances: readonly number[];
}

/**
 * Makes the sample as good as so many guesses. It calls `play` for each new guess, once that has been
 * taken up. A guess that is in the sample stays in it, though its weight may change.
 */
export type Sampler = (count: number, play: () => void) => Sample;

/** The sampler for a run of at most so many guesses. */
export function createSampler(
  guesses: Guesses,
  most: number,
  random: Random,
  checkpoint?: () => void,
): Sampler {
  if (!guesses.isExact) return byDraws(guesses, random, checkpoint);
  const limit = Math.max(FEWEST_LISTED, Math.min(MOST_LISTED, DEALS_PER_GUESS * most));
  return guesses.dealer.estimateDeals(random) <= limit
    ? byListing(guesses, most, random, checkpoint)
    : bySwaps(guesses, random, checkpoint);
}

// The Metropolis method: each guess is the last one after a few swaps of two tiles. A swap that explains the
// moves less well is kept only by chance, so that guesses come up as often as they are likely.
function bySwaps(guesses: Guesses, random: Random, checkpoint?: () => void): Sampler {
  const { dealer } = guesses;
  const weights: number[] = [];
  dealer.deal(random);
  let likelihood = guesses.read();
  let { sheddingShare } = guesses;
  const wander = (swaps: number): void => {
    for (let swap = 0; swap < swaps; swap++) {
      const [one, other] = [random.below(dealer.hidden.length), random.below(dealer.hidden.length)];
      if (!dealer.maySwap(one, other)) continue;
      dealer.swap(one, other);
      const proposed = guesses.read();
      if (proposed < likelihood * fraction(random)) dealer.swap(one, other);
      else [likelihood, sheddingShare] = [proposed, guesses.sheddingShare];
    }
  };
  wander(WARM_UP_SWAPS);
  return (count, play) => {
    while (weights.length < count) {
      checkpoint?.();
      wander(SWAPS_PER_GUESS);
      guesses.take(fraction(random) < sheddingShare);
      play();
      weights.push(1);
    }
    return { weights: weights.slice(), variances: weights.map(() => SWAPS_VARIANCE) };
  };
}

// Many deals are drawn, and each is played out with a chance in proportion to its weight. One that is
// lighter than the threshold then counts as the threshold, for those that were skipped.
function byDraws(guesses: Guesses, random: Random, checkpoint?: () => void): Sampler {
  const weights: number[] = [];
  let [draws, total, squares] = [0, 0, 0];
  return (count, play) => {
    while (weights.length < count) {
      checkpoint?.();
      const weight = guesses.dealer.deal(random) * guesses.read();
      draws++;
      total += weight;
      squares += weight * weight;
      // The threshold is the weight of a typical guess among those that matter, but no higher than lets
      // reading take as long as playing out.
      const threshold = Math.min(squares / total, (READS_PER_PLAYOUT * total) / draws);
      if (weight < threshold * fraction(random)) continue;
      guesses.take(fraction(random) < guesses.sheddingShare);
      play();
      weights.push(Math.max(weight, threshold));
    }
    return { weights: weights.slice(), variances: weights.map((weight) => weight * weight) };
  };
}

// Every deal is read, and then chosen and counted as in `byDraws`. The threshold falls as the sample grows, and
// at 0 the result is exact. Each deal has two entries: with thoughtful opponents, and with shedding ones.
function byListing(
  guesses: Guesses,
  most: number,
  random: Random,
  checkpoint?: () => void,
): Sampler {
  const { holders } = guesses.dealer;
  const size = holders.length;
  let deals = new Uint8Array(1024 * size);
  const likelihoods: number[] = [];
  guesses.dealer.dealEach(() => {
    checkpoint?.();
    const from = (likelihoods.length / 2) * size;
    if (from === deals.length) deals = doubled(deals);
    for (let index = 0; index < size; index++) deals[from + index] = holders[index] ?? 0;
    const likelihood = guesses.read();
    likelihoods.push(likelihood * (1 - guesses.sheddingShare), likelihood * guesses.sheddingShare);
  });
  const total = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
  // An entry joins the sample when the threshold falls below its priority.
  const priorities = new Float64Array(likelihoods.length);
  for (let entry = 0; entry < priorities.length; entry++) {
    priorities[entry] = (likelihoods[entry] ?? 0) / fraction(random);
  }
  const highest = priorities.reduce((top, priority) => Math.max(top, priority), 0);
  const taken: number[] = [];
  const thresholdFor = (count: number): number => {
    if (likelihoods.length <= count || (count === most && likelihoods.length <= 2 * most)) return 0;
    // Just under the highest priority, at most, so that the sample is never empty.
    return Math.min(total / count, 0.99 * highest);
  };
  return (count, play) => {
    const threshold = thresholdFor(count);
    for (let entry = 0; entry < priorities.length; entry++) {
      if ((priorities[entry] ?? 0) <= threshold) continue;
      checkpoint?.();
      priorities[entry] = 0;
      const from = (entry >> 1) * size;
      for (let index = 0; index < size; index++) holders[index] = deals[from + index] ?? 0;
      guesses.take(entry % 2 === 1);
      play();
      taken.push(likelihoods[entry] ?? 0);
    }
    return {
      weights: taken.map((likelihood) => Math.max(likelihood, threshold)),
      variances: taken.map((likelihood) => threshold * Math.max(0, threshold - likelihood)),
    };
  };
}

/** Between 0 and 1, and neither. */
function fraction(random: Random): number {
  return (random.below(FINE) + (random.below(FINE) + 0.5) / FINE) / FINE;
}

function doubled(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const more = new Uint8Array(2 * bytes.length);
  more.set(bytes);
  return more;
}
