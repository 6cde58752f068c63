import { isTartariaError, type Seed } from "@tartaria/core";
import { at, checkOptions } from "@tartaria/core/engine";
import type { BotOptions } from "../bots/create.js";
import { checkEffort } from "../bots/effort.js";
import type { LegalAction } from "../match/actions.js";
import { restore } from "../match/play.js";
import { Budget } from "../solver/budget.js";
import { afterAction, balance, isFreeOfChance, search } from "../solver/search.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import { findReason, type Reason } from "./reasons.js";
import { type PastTurn, turnsByHand, withoutGuesses } from "./turns.js";
import { type Effort, toTenths, Weighing } from "./weighing.js";

/** How much effort a review takes. */
export interface ReviewOptions extends BotOptions {
  /** The most positions that the solver may visit for a move; by default 20 million. */
  readonly budget?: number;
  /** Decides the samples behind estimates. By default they are the same every time. */
  readonly seed?: Seed;
  /** Judges each move by what its player could see, as a hint does, and adds `hindsight`. */
  readonly fair?: boolean;
  /**
   * For a hand from a real table, as `readHands` gives it: the tiles that are only a guess. If there are any, the review
   * is fair, and no verdict rests on them. Such a hand has no secrets, so it is reviewed even if it is unfinished.
   */
  readonly guessed?: readonly Tile[];
  /** The seats whose moves are judged before the others', for someone who is waiting to see them. */
  readonly first?: readonly number[];
  /**
   * Hears how many of the hand's moves have been judged, after each one, and gets those in their order.
   * Hindsight is added last, so they have none yet.
   */
  readonly onProgress?: (judged: number, moves: number, soFar: ReviewedMove[]) => void;
}

/** What one move cost. */
export interface ReviewedMove {
  /** The hand's number, from 1. */
  readonly hand: number;
  /** The move's number in that hand, from 1. Draws and passes are no moves. */
  readonly move: number;
  /** Who made it. */
  readonly seat: number;
  /** How many options there were. Of a typed hand, only those that it tells of are counted. */
  readonly options: number;
  /** The faces that were open, which `actionName` needs to tell the options apart. */
  readonly faces: readonly Face[];
  /** What was done. */
  readonly played: LegalAction;
  /**
   * A `mistake` cost more than its margin, and a `close` move did not. `unknown` is the only option that a
   * typed hand tells of, where its player may have had others.
   */
  readonly verdict: "forced" | "unknown" | "best" | "close" | "mistake";
  /** The best option; the same, if none was better. */
  readonly best: LegalAction;
  /** The points that the best would have made more. */
  readonly cost: number;
  /** How far the cost of a much longer run may lie from that; 0 if it is exact. */
  readonly margin: number;
  /** What the player's side stood to make from this move on, less the others; null if it had no known choice. */
  readonly value: number | null;
  /** True if solved with all hands open; false if sampled from what the player could see. */
  readonly exact: boolean;
  /** For a mistake by what its player could see: why the best option is better. */
  readonly reason?: Reason;
  /** In a fair review: what the move cost with all hands open, where that is known and can be solved. */
  readonly hindsight?: { readonly best: LegalAction; readonly cost: number };
}

type Judgement = Omit<ReviewedMove, "hand" | "move" | "seat" | "options" | "faces" | "played">;

const OPTIONS = [
  "budget",
  "samples",
  "seed",
  "fair",
  "guessed",
  "first",
  "extensions",
  "onProgress",
];

/**
 * Judges every move of one hand of a match. Throws as `replay` does. Each call replays the match, so for
 * many hands use {@link reviewHands}.
 *
 * @param snapshot - The match, finished or not.
 * @param hand - The hand's number, from 1. One that was never dealt has no moves. Nor has one that is still
 *   being played, since any verdict on a move tells of the tiles that its player holds.
 * @param options - The effort, and any extensions that the rules name.
 */
export function review(
  snapshot: unknown,
  hand: number,
  options: ReviewOptions = {},
): ReviewedMove[] {
  const [turns = []] = findTurns(snapshot, options, hand ?? 0);
  return judgeHand(turns, options);
}

/** The {@link review} of each hand that has ended, in order. A hand is judged when it is asked for. */
export function* reviewHands(
  snapshot: unknown,
  options: ReviewOptions = {},
): Generator<ReviewedMove[], void> {
  for (const turns of findTurns(snapshot, options)) yield judgeHand(turns, options);
}

/** Judges a move by what its player could see. The best is the hint's, so a player who follows a hint is never blamed. */
export function judgeFairly(turn: PastTurn, effort: Effort): Judgement {
  const { legal, played, option, together, mayHaveMore } = turn;
  if (legal.length === 1) {
    const verdict = mayHaveMore ? "unknown" : "forced";
    return { verdict, best: played, cost: 0, margin: 0, value: null, exact: !mayHaveMore };
  }
  const weighing = new Weighing(turn, effort, [option]);
  const { best } = weighing;
  // The order in which tiles are set aside makes no difference.
  const isBestToo =
    "tile" in best && together.some((one) => "tile" in one && one.tile === best.tile);
  const { cost, margin } = weighing.lossOf(isBestToo ? best : option);
  return {
    verdict: cost > margin ? "mistake" : cost > 0 ? "close" : "best",
    best: cost > 0 ? best : played,
    cost,
    margin,
    value: toTenths(weighing.rate(option).points),
    exact: false,
    ...(cost > margin && { reason: findReason(weighing, option, false) }),
  };
}

// Every review starts here, and gets only hands that have no secrets left.
function findTurns(snapshot: unknown, options: ReviewOptions, hand?: number): Iterable<PastTurn[]> {
  checkOptions(options, OPTIONS);
  checkEffort("budget", options.budget);
  checkEffort("samples", options.samples);
  const { extensions, guessed } = options;
  const checked = restore(snapshot, extensions).snapshot();
  return turnsByHand(checked, { hand, extensions, unfinished: guessed !== undefined });
}

function judgeHand(dealt: readonly PastTurn[], options: ReviewOptions): ReviewedMove[] {
  const { guessed = [], fair, first = [], budget, onProgress } = options;
  const isPartial = guessed.length > 0;
  const turns = isPartial ? withoutGuesses(dealt, guessed) : dealt;
  const solved = fair || isPartial ? [] : solveTurns(turns, budget);
  const isFirst = (index: number): number => Number(first.includes(at(turns, index).view.seat));
  const moves: ReviewedMove[] = [];
  for (const index of [...turns.keys()].sort((one, other) => isFirst(other) - isFirst(one))) {
    const turn = at(turns, index);
    const { view, legal, played } = turn;
    const { hand, seat, faces } = view;
    const judged = solved[index] ?? judgeFairly(turn, options);
    moves.push({ hand, move: index + 1, seat, options: legal.length, faces, played, ...judged });
    moves.sort((one, other) => one.move - other.move);
    onProgress?.(moves.length, turns.length, moves.slice());
  }
  const hindsights = fair && !isPartial ? solveTurns(turns, budget) : [];
  return moves.map((move, index) => {
    const open = hindsights[index];
    return open ? { ...move, hindsight: { best: open.best, cost: open.cost } } : move;
  });
}

// By turn, each choice that can be solved. It works from the end, so that the first to exceed the budget is the last to try.
function solveTurns(turns: readonly PastTurn[], size?: number): (Judgement | undefined)[] {
  const solved: (Judgement | undefined)[] = [];
  if (!turns.every(({ view }) => view.teams.length === 2 && isFreeOfChance(view.rules))) return [];
  try {
    for (const [index, turn] of [...turns.entries()].reverse()) {
      if (turn.legal.length > 1) solved[index] = solveTurn(turn, new Budget(size));
    }
  } catch (error) {
    if (!isTartariaError(error) || error.code !== "over-budget") throw error;
  }
  return solved;
}

function solveTurn({ hand, played }: PastTurn, budget: Budget): Judgement {
  const { value, best } = search(hand, budget);
  const next = afterAction(hand, played);
  const reached = balance(next) - balance(hand) + search(next, budget).value;
  const cost = Math.abs(value - reached);
  return {
    verdict: cost > 0 ? "mistake" : "best",
    best: cost > 0 && best ? best : played,
    cost,
    margin: 0,
    value: hand.actor % 2 === 0 ? reached : 0 - reached,
    exact: true,
  };
}
