import { type LogRecord, serializeRecord } from "./record.js";
import { byTime, findRecord, type LogStore, type ReadOptions } from "./store.js";

/** A log that lasts as long as the program. */
export function createMemoryStore(): LogStore {
  // By id. Kept as text, so that no caller can change a record through a reference.
  const stored = new Map<string, { readonly time: string; readonly json: string }>();

  async function* read({ order, by }: ReadOptions = {}): AsyncGenerator<LogRecord> {
    const entries = [...stored.values()];
    if (by === "time") entries.sort(byTime);
    for (const { json } of order === "newest" ? entries.reverse() : entries) yield JSON.parse(json);
  }

  return {
    read,
    get: (id) => findRecord(read({ order: "newest" }), id),
    append: async (record: LogRecord) => {
      const entry = { json: serializeRecord(record), time: new Date(record.time).toISOString() };
      // Deleted first, so that a record that is replaced moves to the end.
      stored.delete(record.id);
      stored.set(record.id, entry);
    },
    clear: async () => stored.clear(),
  };
}
