/**
 * Hosts tables of any turn-based game, with their logs in memory or in files. It needs Node.
 *
 * @module @tartaria/online/server
 */
export { DEFAULT_LIMITS, type Limits } from "./server/limits.js";
export {
  createTableServer,
  type TableServer,
  type TableServerOptions,
  type UpgradeRequest,
} from "./server/table-server.js";
export { openFileStore } from "./stores/file-store.js";
export { createMemoryStore } from "./stores/memory-store.js";
export type { StoreOptions, TableStore, TableWatcher } from "./stores/store.js";
export type { HostedGame, HostedGames } from "./table/hosted-game.js";
