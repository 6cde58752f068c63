// Under some rules, winning a hand says little about winning the match.
import { listBonuses, type Rules } from "../rules/rules.js";
import type { View } from "../seats/view.js";
import type { Style } from "./guesses.js";
import type { Measure } from "./race.js";

// Of two ways that won in every guess, the shorter is the surer. This is just enough to break that tie.
const HASTE = 1e-6;

/** Whether points come from more than winning hands: from plays or bonuses, or counted against. */
function scoresBeyondHands(rules: Rules): boolean {
  return (
    rules.score.play !== "none" || rules.score.against === true || listBonuses(rules).length > 0
  );
}

/** What `expert` makes of a playout: its chance of the match, or else its points and a bonus for winning the hand. */
export function worthOfPlayouts(view: View, { purposeful, winBonus }: Style): Measure {
  const { rules, target, seat, teams } = view;
  const { against, counts, divideBy = 1 } = rules.score;
  const team = seat % teams.length;
  if (purposeful && target !== null && !against && scoresBeyondHands(rules)) {
    return ({ scores = [], turns = 0 }) =>
      chanceOfWinning(scores, team, target) * (1 - turns * HASTE);
  }
  // In a race between more than two sides, a side wins few hands and must make them count.
  const isLongRace = target !== null && teams.length > 2;
  const pointsSayAll = counts === "fixed" || scoresBeyondHands(rules) || isLongRace;
  const bonus = pointsSayAll ? 0 : winBonus / divideBy;
  return ({ points, winner }) =>
    winner === null ? points : points + (winner === team ? bonus : bonus / (1 - teams.length));
}

// A rough model of the race: a side's odds go by the inverse square of the points that it still needs.
// Points come in lumps, so a side that needs only one is still taken to be a tenth of the way off.
function chanceOfWinning(scores: readonly number[], team: number, target: number): number {
  const own = scores[team] ?? 0;
  const top = Math.max(...scores);
  if (top >= target) return own === top ? 1 : 0;
  const oddsOf = (score: number): number => {
    const distance = target - score + target / 10;
    return 1 / (distance * distance);
  };
  return oddsOf(own) / scores.reduce((sum, score) => sum + oddsOf(score), 0);
}
