import type { Snapshot, Tile } from "@tartaria/domino";
import { advise, perfectLine, type ReviewedMove, review } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { offerJobs } from "@tartaria/element-kit/jobs";
import { answerBotTurns } from "@tartaria/session/bots";

const JOBS = {
  answerBotTurn: answerBotTurns(domino),
  advise,
  perfectLine,
  // A function crosses to a worker only as an argument of its own.
  review: (
    snapshot: Snapshot,
    hand: number,
    guessed: readonly Tile[] | undefined,
    onProgress: (judged: number, moves: number) => void,
  ): ReviewedMove[] => review(snapshot, hand, { fair: true, guessed, onProgress }),
};

/** What the workers of dominoes do. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
