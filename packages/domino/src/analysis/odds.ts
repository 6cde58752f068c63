import { Random, type Seed } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { matchChance } from "../bots/match-play.js";
import { COACH, EXPERT, prepareGuesses, startRace, winBonusOf } from "../bots/ratings.js";
import type { LegalAction } from "../match/actions.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";

/** One of a seat's options, as `expert` sees it from that seat. */
export interface RatedOption {
  /** The option. */
  readonly action: LegalAction;
  /** The chance, from 0 to 1, that the seat's side then wins the hand. */
  readonly chance: number;
  /** What the side then stands to gain in the rest of the hand, less the others, on average. */
  readonly points: number;
}

/** Every option's odds, in the order given, and the best of them as `expert` would choose. */
export interface Odds {
  readonly options: RatedOption[];
  readonly best: RatedOption;
}

/** Plays every option out under the same guesses at the hidden tiles. It needs only the view. */
export function weighOptions(
  view: View,
  legal: readonly LegalAction[],
  ruleset: Ruleset,
  { samples, seed = "hint" }: { readonly samples?: number; readonly seed?: Seed },
): Odds {
  const random = new Random(seed, `${view.hand} ${view.history.length}`);
  const { guesses, count } = prepareGuesses(view, legal, random, ruleset, COACH, samples);
  const team = view.seat % view.teams.length;
  const totals = legal.map(() => ({ points: 0, wins: 0 }));
  const chanceOfMatch = matchChance(view, guesses);
  const bonus = winBonusOf(view, EXPERT);
  const race = startRace(guesses, legal.length, COACH);
  let weights = 0;
  for (let sample = 0; sample < count; sample++) {
    const weight = guesses.next();
    weights += weight;
    race.run((option) => {
      const points = guesses.playOut(option);
      const winner = guesses.winner();
      const total = at(totals, option);
      total.points += weight * points;
      if (winner === team) total.wins += weight;
      if (chanceOfMatch) return chanceOfMatch();
      if (winner === null) return points;
      return points + (winner === team ? bonus : -bonus / (view.teams.length - 1));
    }, weight);
  }
  const options = totals.map(({ points, wins }, option) => ({
    action: at(legal, option),
    chance: wins / weights,
    points: points / weights,
  }));
  const ratings = race.means();
  return { options, best: at(options, ratings.indexOf(Math.max(...ratings))) };
}
