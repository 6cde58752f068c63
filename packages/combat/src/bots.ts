/**
 * Players for rules that let players choose, and contests between them.
 *
 * @module @tartaria/combat/bots
 */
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
  botsFor,
  type CreateBotOptions,
  createBot,
} from "./bots/create.js";
export type { PlayTally, Usage } from "./bots/ledger.js";
export { review, type Slip } from "./bots/review.js";
export { describeSlip } from "./narration/choices.js";
