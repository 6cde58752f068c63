// `sampler` and `expert` both guess the hidden tiles many times, and play each option out.
import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../actions.js";
import { isLineGame } from "../line/line.js";
import type { Ruleset } from "../ruleset.js";
import type { View } from "../view.js";
import { LineGuesses } from "./line-guesses.js";
import { plainGuesses } from "./plain-guesses.js";
import { best, type Strategy } from "./simple.js";

/** How a bot makes and uses its guesses. */
export interface Style {
  /** Whether players are taken to choose well, both in the moves so far and in those to come. */
  readonly purposeful: boolean;
  /** What winning a hand is worth, in points, besides its points. */
  readonly winBonus: number;
  /** Whether to stop playing out an option once it is clearly behind. */
  readonly dropsLosers: boolean;
  /** Guesses for a play, where the packed form serves and where it does not. */
  readonly samples: { readonly packed: number; readonly plain: number };
}

/** One guess after another at what a seat cannot see. */
export interface Guesses {
  /** Makes a new guess, and returns its weight. */
  next(): number;
  /** Plays the guess out from one of the options, and returns what the seat's side gains. */
  playOut(option: number): number;
}

/** Random playouts, for points. */
export const SAMPLER: Style = {
  purposeful: false,
  winBonus: 0,
  dropsLosers: false,
  samples: { packed: 1000, plain: 1000 },
};

/** Purposeful playouts, for hands as well as points. */
export const EXPERT: Style = {
  purposeful: true,
  winBonus: 60,
  dropsLosers: true,
  samples: { packed: 1000, plain: 400 },
};

// A redeal asks for many discards, each of many options, and they matter less than plays.
const PLAY_TO_DISCARD_EFFORT = 10;
const SAMPLES_A_HEAT = 100;
// In standard errors.
const SURE = 2.2;

/** The bot that takes the option with the best mean. */
export function sampling(style: Style, samples: number | undefined): Strategy {
  return (view, legal, random, ruleset) => {
    if (legal.length === 1) return at(legal, 0);
    const means = rateOptions(view, legal, random, ruleset, style, samples);
    return best(legal, random, (action) => at(means, legal.indexOf(action)));
  };
}

/** What each option gains for a seat's side over the rest of the hand, on average. */
export function rateOptions(
  view: View,
  legal: readonly LegalAction[],
  random: Random,
  ruleset: Ruleset,
  style: Style,
  samples: number | undefined,
): number[] {
  const packed = isLineGame(ruleset, view.players.length);
  const guesses = packed
    ? new LineGuesses(view, legal, random, ruleset, style)
    : plainGuesses(view, legal, random, ruleset, style);
  const effort = samples ?? style.samples[packed ? "packed" : "plain"];
  const count = view.swap ? Math.ceil(effort / PLAY_TO_DISCARD_EFFORT) : effort;
  const race = new Race(legal.length);
  let dealt = 0;
  for (let sample = 1; sample <= count && race.running.length > 1; sample++) {
    const weight = guesses.next();
    dealt += weight;
    // An unlikely guess is mostly not worth playing out; when it is played, it stands for the rest.
    const usual = dealt / sample;
    if (weight >= usual || usual * random.below(1024) < weight * 1024) {
      race.run(guesses, Math.max(weight, usual));
    }
    if (style.dropsLosers && sample % SAMPLES_A_HEAT === 0) race.dropLosers();
  }
  return race.means();
}

/** The options' weighted results so far. */
class Race {
  running: number[];
  private readonly totals: Float64Array;
  /** For an option that was dropped, how far it was behind the best. */
  private readonly gaps: Float64Array;
  private weights = 0;
  private squares = 0;

  constructor(options: number) {
    this.totals = new Float64Array(options);
    this.gaps = new Float64Array(options);
    this.running = [...this.totals.keys()];
  }

  run(guesses: Guesses, weight: number): void {
    let [least, most] = [Infinity, -Infinity];
    for (const option of this.running) {
      const gain = guesses.playOut(option);
      this.totals[option] = (this.totals[option] ?? 0) + weight * gain;
      least = Math.min(least, gain);
      most = Math.max(most, gain);
    }
    this.weights += weight;
    this.squares += weight * (most - least) * weight * (most - least);
  }

  // The spread of each guess's results bounds the noise in any two options' difference.
  dropLosers(): void {
    const top = this.top();
    const margin = SURE * Math.sqrt(this.squares);
    for (const option of this.running) {
      const behind = top - at(this.totals, option);
      if (behind > margin) this.gaps[option] = behind / this.weights;
    }
    this.running = this.running.filter((option) => this.gaps[option] === 0);
  }

  means(): number[] {
    const top = this.top() / this.weights;
    return Array.from(this.gaps, (gap, option) =>
      gap > 0 ? top - gap : at(this.totals, option) / this.weights,
    );
  }

  private top(): number {
    return Math.max(...this.running.map((option) => at(this.totals, option)));
  }
}
