/**
 * A bot that finishes any world by a player's inputs alone. It reads the state, and never writes it.
 *
 * @module @tartaria/adventure/bots
 */
export { type BotOptions, createBot } from "./bot/autoplayer.js";
export { type BotSkill, SKILLS } from "./bot/senses.js";
