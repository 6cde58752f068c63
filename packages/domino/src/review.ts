import { isTartariaError, Random, type Seed } from "@tartaria/core";
import { at, checkOptions } from "@tartaria/core/engine";
import type { LegalAction } from "./actions.js";
import type { BotOptions } from "./bots/create.js";
import { EXPERT, rateOptions } from "./bots/ratings.js";
import { checkEffort } from "./effort.js";
import type { Hand } from "./hand.js";
import { replay, start } from "./play.js";
import { Budget } from "./solver/budget.js";
import { afterAction, balance, isFreeOfChance, search } from "./solver/search.js";
import { firstAlike } from "./table.js";
import type { View } from "./view.js";

/** How much effort a review takes. */
export interface ReviewOptions extends BotOptions {
  /** The most positions that the solver may visit for a move; by default 20 million. */
  readonly budget?: number;
  /** Decides the samples behind estimates. By default they are the same every time. */
  readonly seed?: Seed;
  /** Hears how many of the hand's moves have been judged, after each one. */
  readonly onProgress?: (judged: number, moves: number) => void;
}

/** What one move cost. */
export interface ReviewedMove {
  /** The hand's number, from 1. */
  readonly hand: number;
  /** The move's number in that hand, from 1. Draws and passes are no moves. */
  readonly move: number;
  /** Who made it. */
  readonly seat: number;
  /** How many options there were. */
  readonly options: number;
  /** What was done. */
  readonly played: LegalAction;
  /** The best option; the same, if none was better. */
  readonly best: LegalAction;
  /** The points that the best would have made more. */
  readonly cost: number;
  /** What the player's side stood to make from this move on, less the others; null if it was forced. */
  readonly value: number | null;
  /** True if solved with all hands open; false if sampled from what the player could see. */
  readonly exact: boolean;
}

interface Decision {
  readonly hand: Hand;
  readonly view: View;
  readonly played: LegalAction;
}

type Judgement = Pick<ReviewedMove, "best" | "cost" | "value" | "exact">;

/**
 * Judges every move of one hand of a match. Throws as `replay` does.
 *
 * @param snapshot - The match, finished or not.
 * @param hand - The hand's number, from 1. One that was never dealt has no moves.
 * @param options - The effort, and any extensions that the rules name.
 */
export function review(
  snapshot: unknown,
  hand: number,
  options: ReviewOptions = {},
): ReviewedMove[] {
  checkOptions(options, ["budget", "samples", "seed", "extensions", "onProgress"]);
  checkEffort("budget", options.budget);
  checkEffort("samples", options.samples);
  const decisions = findDecisions(snapshot, hand, options);
  let solvable = decisions.every(
    ({ view }) => view.teams.length === 2 && isFreeOfChance(view.rules),
  );
  const judge = (decision: Decision, move: number): Judgement => {
    const solved = solvable ? solveMove(decision, options.budget) : undefined;
    solvable = solved !== undefined;
    return (
      solved ??
      estimateMove(
        decision,
        new Random(options.seed ?? 0, `domino review ${move}`),
        options.samples,
      )
    );
  };
  // From the end, so that the first move to exceed the budget is also the last to try.
  const reviewed = [...decisions.entries()].reverse().map(([index, decision]) => {
    const { view, played } = decision;
    const count = decision.hand.legal().length;
    const judged =
      count > 1 ? judge(decision, index) : { best: played, cost: 0, value: null, exact: true };
    options.onProgress?.(decisions.length - index, decisions.length);
    return { hand, move: index + 1, seat: view.seat, options: count, played, ...judged };
  });
  return reviewed.reverse();
}

function findDecisions(snapshot: unknown, number: number, { extensions }: BotOptions): Decision[] {
  const { setup, actions } = replay(snapshot, extensions).game.snapshot();
  const match = start(setup, extensions);
  const decisions: Decision[] = [];
  for (const action of actions) {
    const hand = match.copyHand(number);
    if (hand) decisions.push({ hand, view: match.view(hand.actor), played: hand.accept(action) });
    match.apply(action);
  }
  return decisions;
}

function solveMove({ hand, played }: Decision, size: number | undefined): Judgement | undefined {
  try {
    const budget = new Budget(size);
    const { value, best } = search(hand, budget);
    const next = afterAction(hand, played);
    const reached = balance(next) - balance(hand) + search(next, budget).value;
    const cost = Math.abs(value - reached);
    const own = hand.actor % 2 === 0 ? reached : 0 - reached;
    return { best: cost > 0 && best ? best : played, cost, value: own, exact: true };
  } catch (error) {
    if (isTartariaError(error) && error.code === "over-budget") return undefined;
    throw error;
  }
}

function estimateMove(
  { hand, view, played }: Decision,
  random: Random,
  samples: number | undefined,
): Judgement {
  const legal = hand.legal();
  const style = { ...EXPERT, winBonus: 0, dropsLosers: false };
  const means = rateOptions(view, legal, random, hand.context.ruleset, style, samples);
  const top = Math.max(...means);
  const own = legal.findIndex((option) => isSameOption(view, option, played));
  const cost = Math.round(10 * (top - at(means, own))) / 10;
  const value = Math.round(10 * at(means, own)) / 10 || 0;
  return { best: cost > 0 ? at(legal, means.indexOf(top)) : played, cost, value, exact: false };
}

// A player may name either head of an opening tile, and either of two equal faces.
function isSameOption({ faces, rules }: View, option: LegalAction, played: LegalAction): boolean {
  if (!("tile" in option && "tile" in played)) return option.type === played.type;
  if (option.tile !== played.tile) return false;
  if (option.type !== "play" || played.type !== "play" || played.index === null) return true;
  return option.head === played.head && option.index === firstAlike(faces, played.index, rules);
}
