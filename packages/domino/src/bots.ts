/**
 * Players for every preset. A bot sees only its seat's view, and draws on its own random stream.
 *
 * @module @tartaria/domino/bots
 */

export { perfectLine } from "./analysis/perfect-line.js";
export {
  type ArenaOptions,
  type ArenaSummary,
  type ArenaTally,
  arena,
  arenaAsync,
  summarizeArena,
} from "./bots/arena.js";
export {
  BOTS,
  type BotName,
  type BotOptions,
  type CreateBotOptions,
  createBot,
} from "./bots/create.js";
export { createDealer, type GuessedDeal } from "./bots/hidden-hands.js";
export { type Advice, advise, hint } from "./coach/hint.js";
export type { Reason } from "./coach/reasons.js";
export { type ReviewedMove, type ReviewOptions, review, reviewHands } from "./coach/review.js";
export type { Theme } from "./coach/themes.js";
export type { RatedOption } from "./coach/weighing.js";
