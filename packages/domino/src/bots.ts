/**
 * Players for every preset. A bot sees only its seat's view, and draws on its own random stream.
 *
 * @module @tartaria/domino/bots
 */

export {
  type ArenaOptions,
  type ArenaSummary,
  type ArenaTally,
  arena,
  summarizeArena,
} from "./arena.js";
export { BOTS, type BotName, type BotOptions, createBot } from "./bots/create.js";
export { type ReviewedMove, type ReviewOptions, review } from "./review.js";
