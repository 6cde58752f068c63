import { odds, simulate } from "@tartaria/combat";
import { review } from "@tartaria/combat/bots";
import { combat } from "@tartaria/combat/game";
import { offerJobs } from "@tartaria/element-kit/jobs";
import { answerBotTurns } from "@tartaria/session/bots";

const JOBS = { answerBotTurn: answerBotTurns(combat), odds, review, simulate };

/** What the Iron Throne's worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
