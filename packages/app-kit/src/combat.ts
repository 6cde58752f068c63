/**
 * The apps' shared part of the Iron Throne.
 *
 * @module @tartaria/app-kit/combat
 */
export { answerBotTurn, type BotKind, botName, RIVALS } from "./combat/bots.js";
export { linger } from "./combat/pace.js";
export { recordMatch } from "./combat/record.js";
