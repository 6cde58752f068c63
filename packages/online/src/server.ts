/**
 * Hosts tables of any turn-based game, with their logs in memory or in files. It needs Node.
 *
 * @module @tartaria/online/server
 */
export type { ListOptions, TableDescription } from "./server/catalogue.js";
export type { ServerEvent } from "./server/events.js";
export { DEFAULT_LIMITS, type Limits } from "./server/limits.js";
export type { TableServerOptions, UpgradeRequest } from "./server/options.js";
export type { MatchResult } from "./server/results.js";
export type { ServerRequest } from "./server/session.js";
export { createTableServer, type TableServer } from "./server/table-server.js";
export { type FileStoreOptions, openFileStore } from "./stores/file-store.js";
export { createMemoryStore } from "./stores/memory-store.js";
export type { StoreOptions, StoreOutbox, TableStore, TableWatcher } from "./stores/store.js";
export type { HostedGame, HostedGames } from "./table/hosted-game.js";
export type { NewTable, UserSeat } from "./table/opening.js";
export type { User } from "./table/people.js";
