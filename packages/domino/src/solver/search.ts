import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../match/actions.js";
import type { Hand } from "../match/hand.js";
import { MOST_SLOTS } from "../packed/constants.js";
import { isLineGame } from "../packed/support.js";
import type { Rules } from "../rules/rules.js";
import type { Budget, Found } from "./budget.js";
import { MOST_KEYED_TILES, searchLine } from "./line-search.js";

// A position of the plain engine takes about as long as this many packed ones.
const PLAIN_COST = 50;
// Each level of the search takes some of the call stack.
const DEEPEST = 1000;

/** Whether open hands leave nothing to chance. Redeals and exchanges shuffle. */
export function isFreeOfChance({ redeal, exchange }: Rules): boolean {
  return redeal === null && exchange === null;
}

/** Perfect play for two sides with every tile in sight. Throws `over-budget`. */
export function search(hand: Hand, budget: Budget): Found {
  if (hand.result) return { value: 0, best: null };
  const fitsKey =
    hand.hands.flat().length <= MOST_KEYED_TILES &&
    hand.hands.every(({ length }) => length <= MOST_SLOTS);
  if (fitsKey && isLineGame(hand.context.ruleset, hand.hands.length)) {
    return searchLine(hand, budget);
  }
  const { value, best } = alphaBeta(hand, budget, -Infinity, Infinity, 0);
  return { value: value - balance(hand), best };
}

/** Team 0's score less team 1's, or the other way round where points count against. */
export function balance({ scores, rules }: Hand): number {
  return rules.score.against ? at(scores, 1) - at(scores, 0) : at(scores, 0) - at(scores, 1);
}

/** The hand as it would be after a legal action. */
export function afterAction(hand: Hand, action: LegalAction): Hand {
  const next = hand.clone();
  next.apply(action, []);
  return next;
}

// Alpha-beta search on the plain engine, for rules that the packed form cannot play. It tries first
// the actions that score most and leave the rivals the fewest answers.
function alphaBeta(hand: Hand, budget: Budget, low: number, high: number, depth: number): Found {
  if (hand.result) return { value: balance(hand), best: null };
  const sign = hand.seat % 2 === 0 ? 1 : -1;
  const children = hand.legal().map((action) => {
    budget.left -= PLAIN_COST;
    if (budget.left < 0 || depth > DEEPEST) throw budget.exceeded();
    const child = afterAction(hand, action);
    const isRivalsTurn = !child.result && child.seat % 2 !== hand.seat % 2;
    const answers = isRivalsTurn ? child.legal().length : 0;
    return { action, child, promise: sign * balance(child) - 2 * answers };
  });
  let found: Found = { value: -sign * Infinity, best: null };
  let [alpha, beta] = [low, high];
  for (const { action, child } of children.sort((one, other) => other.promise - one.promise)) {
    const { value } = alphaBeta(child, budget, alpha, beta, depth + 1);
    if (sign * value > sign * found.value) found = { value, best: action };
    if (sign > 0) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    if (alpha >= beta) break;
  }
  return found;
}
