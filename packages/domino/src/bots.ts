/**
 * Players for every preset. A bot sees only its seat's view, and draws on its own random stream.
 *
 * @module @tartaria/domino/bots
 */
export { BOTS, type BotName, type BotOptions, createBot } from "./bots/create.js";
