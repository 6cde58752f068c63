/**
 * A log of games that loses nothing, and knows nothing about any game. This entry point runs
 * anywhere; the file back end is in `@tartaria/log-store/node`, and IndexedDB in `/browser`.
 *
 * @module @tartaria/log-store
 */
export { EXPORT_FORMATS, type ExportFormat, exportRecords } from "./export.js";
export { fitRecord } from "./fit.js";
export { type ImportResult, importRecords, parseRecords } from "./import.js";
export {
  isUnfinished,
  onlineRecordId,
  peopleOf,
  playersOf,
  readableText,
  recordMatch,
} from "./matches.js";
export { createMemoryStore } from "./memory.js";
export {
  createRecord,
  type LogRecord,
  type NewRecord,
  parseRecord,
  RECORD_LIMIT,
} from "./record.js";
export {
  type AppendOptions,
  describeSkip,
  type LogStore,
  type ReadOptions,
  type Skip,
} from "./store.js";
