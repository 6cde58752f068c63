/**
 * Bots as processes, plugins and workers, with the contests and tournaments that rate them. It runs in
 * Node, and plays any game whose definition it is handed.
 *
 * @module @tartaria/arena
 */
export {
  Arena,
  type ArenaOptions,
  type CountOptions,
  type RunOptions,
  type RunResult,
} from "./arena.js";
export {
  type ContestResult,
  type Entry,
  type PlayedPairing,
  playContest,
  playTournament,
  type TournamentOptions,
} from "./contests.js";
export type { Batch, Jobs } from "./jobs.js";
export type { Run } from "./long-run.js";
export { applyPlugins, type GameList } from "./plugins.js";
export { type Check, type CheckOptions, checkProgram } from "./programs/check.js";
export type { Fault } from "./programs/faults.js";
