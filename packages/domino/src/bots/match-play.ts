// Under some rules, winning a hand says little about winning the match.
import { listBonuses, type Rules } from "../rules/rules.js";
import type { View } from "../seats/view.js";
import type { Guesses } from "./guesses.js";

// Of two ways that won in every guess, the shorter is the surer. This is just enough to break that tie.
const HASTE = 1e-6;

/** Whether points come from more than winning hands: from plays or bonuses, or counted against. */
export function scoresBeyondHands(rules: Rules): boolean {
  return (
    rules.score.play !== "none" || rules.score.against === true || listBonuses(rules).length > 0
  );
}

/**
 * A function that gives the seat's chance of winning the match after the last playout, if that is what
 * it should play for. With no target to race to, its lead in points says it all.
 */
export function matchChance(view: View, guesses: Guesses): (() => number) | undefined {
  const { rules, target, seat, teams } = view;
  const { ending } = guesses;
  if (!ending || target === null || rules.score.against || !scoresBeyondHands(rules))
    return undefined;
  return () => {
    const { scores, turns } = ending();
    return chanceOfWinning(scores, seat % teams.length, target) * (1 - turns * HASTE);
  };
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
