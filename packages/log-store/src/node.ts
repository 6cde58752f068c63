/**
 * The log as a JSON Lines file, for Node.
 *
 * @module @tartaria/log-store/node
 */
export { createFileStore, type FileStore, type PlacedRecord } from "./file/file-store.js";
export { defaultLogPath } from "./file/location.js";
export { readExport } from "./file/read-export.js";
