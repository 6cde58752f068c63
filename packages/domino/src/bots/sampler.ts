import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Hand } from "../hand.js";
import { makeGuesser } from "./guess.js";
import { best, type Strategy } from "./simple.js";

/** Guesses the hidden tiles many times, plays each move out at random, and takes the best mean. */
export function sampler(samples: number): Strategy {
  return (view, legal, random, ruleset) => {
    if (legal.length === 1) return at(legal, 0);
    const guess = makeGuesser(view, ruleset);
    const team = view.seat % view.teams.length;
    const totals = new Map(legal.map((action) => [action, 0]));
    for (let sample = 0; sample < samples; sample++) {
      const guessed = guess(random);
      for (const [action, total] of totals) {
        const hand = guessed.clone();
        hand.apply(hand.accept(action), []);
        totals.set(action, total + lead(playOut(hand, random), team));
      }
    }
    return best(legal, random, (action) => totals.get(action) ?? 0);
  };
}

function playOut(hand: Hand, random: Random): readonly number[] {
  while (!hand.result) hand.apply(random.pick(hand.legal()), []);
  return hand.scores;
}

// A team's score less the mean of the others'.
function lead(scores: readonly number[], team: number): number {
  const own = at(scores, team);
  return own - (scores.reduce((sum, score) => sum + score, 0) - own) / (scores.length - 1);
}
