// The errors of a typed hand. Each problem points to a word, so that a screen can mark it.
import type { Cause, Problem, TartariaError } from "@tartaria/core";
import { atMove, INVALID_HAND } from "../analysis/referee.js";

/** Where a word stands in a typed hand. */
export interface Spot extends Required<Pick<Problem, "line" | "column" | "length">> {
  /** The number of its move, from 1. Passes count, since they are typed too. A tile left over has none. */
  readonly move?: number;
}

/** A word, and what there is to say of it. */
export type Remark = readonly [spot: Spot, cause: Cause];

/** The error for the word at fault, and for any others that may be its cause. */
export function slip(spot: Spot, cause: Cause, ...others: readonly Remark[]): TartariaError {
  const remarks: Remark[] = [[spot, cause], ...others];
  const problems = remarks.map(([{ move, ...place }, said]) => ({
    ...place,
    ...(move ? atMove(move, said) : said),
  }));
  return INVALID_HAND.with(problems);
}
