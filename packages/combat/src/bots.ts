/**
 * Players for rules that let players choose their cards.
 *
 * @module @tartaria/combat/bots
 */
export { BOTS, type BotName, type BotOptions, createBot } from "./bots/create.js";
