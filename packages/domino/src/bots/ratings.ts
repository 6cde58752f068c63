// `sampler` and `expert` both guess the hidden tiles many times, and play each option out.
import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { isLineGame } from "../packed/support.js";
import { blocker } from "./blocker.js";
import type { Decision, Guesses, Style } from "./guesses.js";
import { LineGuesses } from "./line-guesses.js";
import { playsAsLine } from "./line-scorer.js";
import { worthOfPlayouts } from "./match-play.js";
import { plainGuesses } from "./plain-guesses.js";
import { Race } from "./race.js";
import type { Strategy } from "./simple.js";
import { TUNED } from "./tuned.js";

/** `sampler` plays its guesses out at random, and counts only points. */
export const SAMPLER: Style = {
  ...TUNED,
  purposeful: false,
  winBonus: 0,
  leaning: 0,
  dropsLosers: false,
  samples: { packed: 1000, plain: 1000, scoring: 1000, centre: 100 },
};

/** `expert` plays them out with care, and values winning the hand as well as points. */
export const EXPERT: Style = {
  ...TUNED,
  purposeful: true,
  dropsLosers: true,
  samples: { packed: 3200, plain: 480, scoring: 1200, centre: 80 },
};

// A redeal asks for many discards, each of many options, and they matter less than plays.
const PLAY_TO_DISCARD_EFFORT = 10;

/** What a checkpoint throws when a bot is told to stop. */
const STOPPED = Symbol("stopped");

/** The bot that takes the option with the best mean, from the guesses that it has had time for. */
export function sampling(
  given: Style,
  samples: number | undefined,
  shouldStop?: () => boolean,
  mayHold?: Decision["mayHold"],
): Strategy {
  const checkpoint = (): void => {
    if (shouldStop?.()) throw STOPPED;
  };
  const style = shouldStop ? { ...given, checkpoint } : given;
  return (view, legal, random, ruleset) => {
    if (legal.length === 1) return at(legal, 0);
    const decision = { view, legal, ruleset, mayHold };
    const count = samples ?? usualSamples(decision, style);
    const race = new Race(legal.length, {
      ...style,
      count: effortFor(decision, count),
      gainOf: worthOfPlayouts(view, style),
    });
    try {
      return at(legal, race.run(guessesFor(decision, random, style), random).leader);
    } catch (error) {
      if (error !== STOPPED) throw error;
      // A few guesses are mostly noise. The fewer there were, the more it takes to overrule the rules of thumb.
      const favourite = blocker(view, legal, random, ruleset);
      if (race.progress === 0) return favourite;
      const lead = race.gap(race.leader, legal.indexOf(favourite));
      return lead.mean > (1 - race.progress) * lead.error ? at(legal, race.leader) : favourite;
    }
  };
}

/** The guesses that suit the rules. */
export function guessesFor(decision: Decision, random: Random, style: Style): Guesses {
  return isPacked(decision, style)
    ? new LineGuesses(decision, random, style)
    : plainGuesses(decision, random, style);
}

/** How many guesses a style makes for a play under some rules. */
export function usualSamples(decision: Decision, style: Style): number {
  const { view, ruleset } = decision;
  if (isPacked(decision, style)) return style.samples.packed;
  if (view.centre) return style.samples.centre;
  return style.samples[ruleset.play && view.rules.table.spinners === "none" ? "scoring" : "plain"];
}

/** How many guesses a decision gets, where a play gets so many. */
export function effortFor({ view }: Decision, samples: number): number {
  return view.swap ? Math.ceil(samples / PLAY_TO_DISCARD_EFFORT) : samples;
}

// Playing at random, a line can only score by its own rules.
function isPacked({ view, ruleset }: Decision, { purposeful }: Style): boolean {
  return (purposeful ? playsAsLine : isLineGame)(ruleset, view.players.length);
}
