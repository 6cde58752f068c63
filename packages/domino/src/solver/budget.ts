import { TartariaError } from "@tartaria/core";
import type { LegalAction } from "../match/actions.js";

/** The positions that a search may visit unless told otherwise: a few seconds' worth. */
const SOLVER_BUDGET = 20_000_000;

/** What a search finds. */
export interface Found {
  /** The points still to come, positive for team 0. */
  readonly value: number;
  readonly best: LegalAction | null;
}

/** What a search has left to spend. It is counted in positions, so every machine agrees. */
export class Budget {
  readonly size: number;
  left: number;

  constructor(size = SOLVER_BUDGET) {
    this.size = size;
    this.left = size;
  }

  exceeded(): TartariaError {
    return new TartariaError("over-budget", {
      en: `The position is too large to solve within the budget of ${this.size} positions.`,
      es: `La posición es demasiado grande para resolverla con el límite de ${this.size} posiciones.`,
    });
  }
}
