// Bots think here, so that the page never waits for them.
import { type Match, odds, seatStreams } from "@tartaria/combat";
import { type BotName, createBot, review } from "@tartaria/combat/bots";
import { offerJobs } from "@tartaria/element-kit/jobs";
import { answerBotTurns } from "@tartaria/session/bots";

const JOBS = {
  odds,
  review,
  // The game's whole definition would bring its narration into this script.
  answerBotTurn: answerBotTurns<Match>({
    loadBot: (name) => createBot(name as BotName),
    streams: (seed) => seatStreams({ setup: { seed } }),
  }),
};

/** What the worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
