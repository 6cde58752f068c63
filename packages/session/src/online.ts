/**
 * A seat at an online table, as one screen shows it. It needs `@tartaria/online`, which the package's
 * other entries do not.
 *
 * @module @tartaria/session/online
 */
export { type KeptTable, keepTable, keptTables } from "./online/kept-tables.js";
export { PacedTable, type PacingOptions, type ShownMatch } from "./online/paced-table.js";
export { hasPlayed, type PlayedMatch, recordOnline } from "./online/records.js";
export { RemoteTable, type RemoteTableOptions } from "./online/remote-table.js";
