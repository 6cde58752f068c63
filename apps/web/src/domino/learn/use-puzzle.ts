import type { Localized } from "@tartaria/core";
import { type Exercise, type Puzzle, recordAnswer } from "@tartaria/domino/training";
import { describeError, useAwaited } from "@tartaria/element-kit";
import { createRecord, type LogRecord } from "@tartaria/log-store";
import { useEffect, useMemo } from "preact/hooks";
import { language } from "../../shell/language.js";
import { createThread } from "../thread.js";

/** A puzzle, or why there is none. Both are absent while it is being made. */
export interface Posed {
  readonly puzzle?: Puzzle;
  readonly fault?: Localized;
}

/** An exercise's puzzle. It is made in a worker of its own, which leaving stops. */
export function usePuzzle(exercise: Exercise | undefined): Posed {
  const thread = useMemo(createThread, []);
  useEffect(() => () => thread.stop(), []);
  const pose = async (): Promise<Posed> => {
    try {
      return { puzzle: exercise && (await thread.call((jobs) => jobs.poseExercise(exercise))) };
    } catch (error) {
      return { fault: describeError(error) };
    }
  };
  return useAwaited(pose, [exercise]) ?? {};
}

/** An answer, as a record for the log. */
export function answerRecord(exercise: Exercise, puzzle: Puzzle, choice: number): LogRecord {
  return createRecord(recordAnswer(exercise, puzzle, choice, language.value));
}
