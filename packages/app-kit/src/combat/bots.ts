import { type Match, seatStreams } from "@tartaria/combat";
import { type BotName, createBot } from "@tartaria/combat/bots";
import { answerBotTurns } from "../bots.js";

/** A bot as the apps name it. `bot` is the strongest. */
export type BotKind = BotName | "bot";

/** Whom a person can play, from the weakest bot up. `bot` is the expert. */
export const RIVALS = [
  { kind: "random", name: { en: "Easy", es: "Fácil" } },
  { kind: "greedy", name: { en: "Medium", es: "Medio" } },
  { kind: "bot", name: { en: "Hard", es: "Difícil" } },
  { kind: "human", name: { en: "Two players", es: "Dos personas" } },
] as const;

/** The engine's name for a kind of bot. */
export function botName(kind: BotKind): BotName {
  return kind === "bot" ? "expert" : kind;
}

/** Answers a turn of one of the card game's bots. */
export const answerBotTurn = /* @__PURE__ */ answerBotTurns<Match, BotKind>({
  createBot: (kind) => createBot(botName(kind)),
  seatStreams,
});
