import type { Snapshot } from "@tartaria/domino";
import {
  advise,
  perfectLine,
  type ReviewedMove,
  type ReviewOptions,
  review,
} from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { markHand, poseExercise } from "@tartaria/domino/training";
import { offerJobs } from "@tartaria/element-kit/jobs";
import { answerBotTurns } from "@tartaria/session/bots";

const JOBS = {
  answerBotTurn: answerBotTurns(domino),
  advise,
  perfectLine,
  markHand,
  poseExercise,
  // A function crosses to a worker only as an argument of its own.
  review: (
    snapshot: Snapshot,
    hand: number,
    options: Pick<ReviewOptions, "guessed" | "first">,
    onProgress: ReviewOptions["onProgress"],
  ): ReviewedMove[] => review(snapshot, hand, { ...options, fair: true, onProgress }),
};

/** What the workers of dominoes do. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
