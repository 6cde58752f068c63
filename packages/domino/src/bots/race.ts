import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Guesses, Playout, Style } from "./guesses.js";
import { createSampler, type Sample } from "./sampling.js";

/** After these shares of the guesses, the options are compared. */
const ROUNDS = [1 / 32, 1 / 16, 1 / 8, 3 / 16, 1 / 4, 3 / 8, 1 / 2, 3 / 4, 1];
/** An option that is left alone still gets this share, since its own mean is told. */
const LEAST_SHARE = 1 / 8;
/** An option is dropped once it is this many standard errors behind the leader. */
const DROP_MARGIN = 2.2;

/** Any number that a playout gives. */
export type Measure = (playout: Playout) => number;

/** A mean over the guesses, with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** How a race is run. */
export interface RaceOptions extends Pick<Style, "dropsLosers" | "leaning" | "checkpoint"> {
  /** The most guesses to play out. */
  readonly count: number;
  /** What decides it. */
  readonly gainOf: Measure;
  /** Options that are played out to the end, to learn how far behind they are. That never changes who leads. */
  readonly followed?: readonly number[];
}

interface Runner {
  readonly playouts: Playout[];
  /** The guesses as they were weighed when it last ran. */
  sample: Sample;
}

/** Plays a seat's options out under the same guesses, and spends no more on those that fall far behind. */
export class Race {
  /** The option that is ahead. */
  leader = 0;
  /** The share of the guesses that have been compared. */
  progress = 0;
  private contenders: number[];
  private readonly runners: readonly Runner[];
  private readonly options: RaceOptions;

  constructor(size: number, options: RaceOptions) {
    const sample = { weights: [], variances: [] };
    this.runners = Array.from({ length: size }, () => ({ playouts: [], sample }));
    this.contenders = [...this.runners.keys()];
    this.options = options;
  }

  /** Runs it. If the checkpoint throws, the race stands as it did after the last whole round. */
  run(guesses: Guesses, random: Random): this {
    const { count, followed = [], leaning, checkpoint } = this.options;
    const headStarts = leaning > 0 ? guesses.ratings?.().map((odds) => leaning * odds) : undefined;
    const sampler = createSampler(guesses, count, random, checkpoint);
    for (const share of ROUNDS) {
      const running = [...new Set([...this.contenders, ...followed])];
      if (running.length === 1 && this.progress >= LEAST_SHARE) break;
      const sample = sampler(Math.ceil(share * count), () => {
        for (const option of running) this.runners[option]?.playouts.push(guesses.playOut(option));
      });
      for (const option of running) at(this.runners, option).sample = sample;
      this.progress = share;
      this.rank(headStarts ?? []);
    }
    return this;
  }

  /** The mean of a measure after an option, over the guesses that it shares with another. */
  mean(option: number, measure: Measure, other = option): number {
    const { weights } = this.shared(option, other);
    const { playouts } = at(this.runners, option);
    let [sum, total] = [0, 0];
    for (let guess = 0; guess < weights.length; guess++) {
      sum += (weights[guess] ?? 0) * measure(playouts[guess] as Playout);
      total += weights[guess] ?? 0;
    }
    return sum / total;
  }

  /** How much more a measure is after one option than after another. By default it is the gain. */
  gap(one: number, other: number, measure: Measure = this.options.gainOf): Estimate {
    return this.compare(one, other, (first, second) => measure(first) - measure(second));
  }

  /** The mean of anything that two options' playouts of one guess give. */
  compare(one: number, other: number, of: (first: Playout, second: Playout) => number): Estimate {
    const { weights, variances } = this.shared(one, other);
    const [firsts, seconds] = [at(this.runners, one).playouts, at(this.runners, other).playouts];
    let [total, sum, spread, spreadSum, spreadSquares, largest] = [0, 0, 0, 0, 0, 0];
    for (let guess = 0; guess < weights.length; guess++) {
      const value = of(firsts[guess] as Playout, seconds[guess] as Playout);
      const variance = variances[guess] ?? 0;
      total += weights[guess] ?? 0;
      sum += (weights[guess] ?? 0) * value;
      spread += variance;
      spreadSum += variance * value;
      spreadSquares += variance * value * value;
      largest = Math.max(largest, value * value);
    }
    const mean = sum / total;
    const squares = spreadSquares - 2 * mean * spreadSum + mean * mean * spread;
    // A few guesses can agree by luck, so one more is imagined that is as far out as any so far.
    const imagined = (largest * spread) / weights.length;
    return { mean, error: Math.sqrt(Math.max(0, squares + imagined)) / total };
  }

  private shared(one: number, other: number): Sample {
    const [first, second] = [at(this.runners, one).sample, at(this.runners, other).sample];
    return first.weights.length < second.weights.length ? first : second;
  }

  // A head start is in standard errors. So it settles the races that the playouts leave in doubt, and
  // fades as they grow in number.
  private rank(headStarts: readonly number[]): void {
    const { contenders } = this;
    const lead = (one: number, other: number): Estimate => {
      const { mean, error } = this.gap(one, other);
      return { mean: mean + error * ((headStarts[one] ?? 0) - (headStarts[other] ?? 0)), error };
    };
    this.leader = contenders.reduce((best, option) =>
      lead(option, best).mean > 0 ? option : best,
    );
    if (!this.options.dropsLosers) return;
    this.contenders = contenders.filter((option) => {
      if (option === this.leader) return true;
      const { mean, error } = lead(this.leader, option);
      return mean <= DROP_MARGIN * error;
    });
  }
}
