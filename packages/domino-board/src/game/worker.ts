// Bots think here, so that the page never waits for them.
import { type Match, seatStreams } from "@tartaria/domino";
import { advise, type BotName, createBot } from "@tartaria/domino/bots";
import { offerJobs } from "@tartaria/element-kit/jobs";
import { answerBotTurns } from "@tartaria/session/bots";

const JOBS = {
  advise,
  // The game's whole definition would bring its narration into this script.
  answerBotTurn: answerBotTurns<Match>({
    loadBot: (name) => createBot(name as BotName),
    streams: (seed) => seatStreams({ setup: { seed } }),
  }),
};

/** What the worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
