// Bonuses, and the points at the end of a hand.
import { at, badExtension } from "@tartaria/core/engine";
import type { Feat, Situation, Worth } from "../rules/choices.js";
import { roundPoints } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Event, HandEnded } from "./events.js";

/** The parts of a hand that scoring reads, and the scores that it changes. */
export interface Scorer extends Situation {
  readonly context: { readonly ruleset: Ruleset; readonly teams: Worth["teams"] };
  readonly scores: number[];
}

/** Gives each bonus that something earns. */
export function awardBonuses(hand: Scorer, feat: Feat, events: Event[]): void {
  for (const { name, claim, points: worth, canWin } of hand.context.ruleset.bonuses) {
    const claimed = claim(feat, hand);
    if (!claimed) continue;
    const { seat, times = 1 } = claimed;
    if (!hand.order.includes(seat) || !Number.isInteger(times)) {
      const allowed = {
        en: "null, or a seat and a whole number of times",
        es: "null, o un asiento y un número entero de veces",
      };
      throw badExtension("bonus", allowed, claimed);
    }
    const points = times * (typeof worth === "number" ? worth : (worth[hand.hand - 1] ?? 0));
    if (points === 0) continue;
    const given = credit(hand, seat, points, canWin);
    events.push({ type: given ? "bonus" : "withheld", name, seat, points });
  }
}

/** The seat whose side has reached the target in mid-hand, if one has: the player in turn, if theirs. */
export function seatAtTarget({ rules, seat, order, scores, target }: Scorer): number | undefined {
  if (target === null || rules.score.against) return undefined;
  if (at(scores, seat % scores.length) >= target) return seat;
  return rules.bonuses && order.find((other) => at(scores, other % scores.length) >= target);
}

/**
 * Ends a hand, and adds its points to the scores.
 *
 * @param forfeit - Whether the last play passed an exact target, so that going out scores nothing.
 */
export function settle(
  hand: Scorer,
  reason: HandEnded["reason"],
  forfeit: boolean,
  events: Event[],
): HandEnded {
  const { rules, scores, context } = hand;
  const ended = (winner: number | null, seat: number | null, points: number): HandEnded => ({
    type: "hand-ended",
    hand: hand.hand,
    reason,
    winner,
    seat,
    points,
    hands: hand.hands.map((held) => held.slice()),
    scores: scores.slice(),
  });
  if (reason === "target") {
    const seat = seatAtTarget(hand) ?? hand.seat;
    return ended(seat % scores.length, seat, 0);
  }
  const worth = weigh(hand);
  const winner = reason === "out" ? hand.seat % scores.length : context.ruleset.block(worth, hand);
  const seat = reason === "out" ? hand.seat : lightestOf(winner, worth, hand.order);
  if (rules.score.against) {
    const penalties = worth.byTeam.map((own) => roundPoints(rules, own));
    for (const [team, penalty] of penalties.entries()) scores[team] = at(scores, team) + penalty;
    return { ...ended(winner, seat, 0), penalties };
  }
  const scoresNothing = forfeit && reason === "out";
  let points = 0;
  if (winner !== null && seat !== null && !scoresNothing) {
    const due = roundPoints(rules, context.ruleset.counts(winner, worth, hand));
    if (credit(hand, seat, due, true)) points = due;
    else events.push({ type: "withheld", name: null, seat, points: due });
  }
  if (rules.bonuses && !scoresNothing) {
    awardBonuses(hand, { type: "hand-ended", reason, winner, seat }, events);
  }
  if (!context.ruleset.reset?.(hand)) return ended(winner, seat, points);
  scores.fill(0);
  return { ...ended(winner, seat, points), reset: true };
}

// Adds points to a seat's side, unless the target forbids it. Returns whether it did.
function credit(
  { rules, scores, target }: Scorer,
  seat: number,
  points: number,
  canWin: boolean,
): boolean {
  const team = seat % scores.length;
  const total = at(scores, team) + points;
  const isWithheld =
    target !== null && (canWin ? rules.score.exact && total > target : total >= target);
  if (!isWithheld) scores[team] = total;
  return !isWithheld;
}

function weigh({ hands, context: { ruleset, teams } }: Scorer): Worth {
  const bySeat = hands.map((held) =>
    ruleset.handWorth(held.map((tile) => ruleset.tileWorth(tile))),
  );
  const byTeam = teams.map((team) => ruleset.teamWorth(team.map((seat) => at(bySeat, seat))));
  return { teams, bySeat, byTeam };
}

// Of two partners as light as each other, it is the first from the leader on.
function lightestOf(
  team: number | null,
  { teams, bySeat }: Worth,
  order: readonly number[],
): number | null {
  if (team === null) return null;
  return order
    .filter((seat) => seat % teams.length === team)
    .reduce((one, other) => (at(bySeat, other) < at(bySeat, one) ? other : one));
}
