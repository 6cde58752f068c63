import { type Match, seatStreams } from "@tartaria/domino";
import { type BotName, createBot } from "@tartaria/domino/bots";
import { answerBotTurns } from "../bots.js";

/** Answers a turn of one of dominoes' bots. */
export const answerBotTurn = /* @__PURE__ */ answerBotTurns<Match, BotName>({
  createBot,
  seatStreams,
});
