import type { Snapshot } from "../match/match.js";
import type { Extensions } from "../rules/choices.js";
import { makePuzzle, type PuzzleOptions } from "./make.js";
import { type Puzzle, posePuzzle } from "./puzzle.js";

/** What a puzzle is a part of. A `single` one, as from a link or a past day, counts towards nothing. */
export type ExerciseSet = "daily" | "lesson" | "endless" | "retry" | "single";

/** A puzzle that is to be asked, and what its answer counts towards. */
export interface Exercise {
  /** What it is a part of. */
  readonly set: ExerciseSet;
  /** Its day, its theme or its mistake; or "". */
  readonly key: string;
  /** How to make it, unless it has a `position`. */
  readonly wanted?: PuzzleOptions;
  /** The match at the moment of choice. */
  readonly position?: Snapshot;
}

/** The puzzle that an exercise stands for. Throws as {@link makePuzzle} or `posePuzzle` does. */
export function poseExercise({ wanted, position }: Exercise, extensions?: Extensions): Puzzle {
  return position ? posePuzzle(position, { extensions }) : makePuzzle({ ...wanted, extensions });
}
