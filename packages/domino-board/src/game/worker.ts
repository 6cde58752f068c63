// Bots think here, so that the page never waits for them. A worker serves one match.
import type { Random, Turn } from "@tartaria/core";
import { type Action, type Match, seatStreams } from "@tartaria/domino";
import { advise, type BotName, createBot } from "@tartaria/domino/bots";
import { offerJobs } from "@tartaria/element-kit/jobs";

let streams: ((seat: number) => Random) | undefined;

const JOBS = {
  advise,
  // With these streams, the bots play a seed just as the engine's `play` would.
  choose(bot: BotName, seed: string, { seat, view, legal }: Turn<Match>): Action {
    streams ??= seatStreams({ setup: { seed } });
    return createBot(bot)(view, legal, streams(seat));
  },
};

/** What the worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
