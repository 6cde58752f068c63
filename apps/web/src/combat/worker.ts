import { answerBotTurn } from "@tartaria/app-kit/combat";
import { odds, simulate } from "@tartaria/combat";
import { review } from "@tartaria/combat/bots";
import { offerJobs } from "@tartaria/element-kit/jobs";

const JOBS = { answerBotTurn, odds, review, simulate };

/** What the Iron Throne's worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
