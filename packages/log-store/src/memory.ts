import { at } from "@tartaria/core/engine";
import { type LogRecord, serializeRecord } from "./record.js";
import { findRecord, type LogStore, type ReadOptions } from "./store.js";

/** A log that lasts as long as the program. */
export function createMemoryStore(): LogStore {
  // Kept as text, so that no caller can change a record through a reference.
  let stored: string[] = [];

  async function* read({ order }: ReadOptions = {}): AsyncGenerator<LogRecord> {
    const records = stored;
    const count = records.length;
    for (let step = 0; step < count; step++) {
      yield JSON.parse(at(records, order === "newest" ? count - 1 - step : step));
    }
  }

  return {
    read,
    get: (id) => findRecord(read({ order: "newest" }), id),
    append: async (record) => {
      stored.push(serializeRecord(record));
    },
    clear: async () => {
      stored = [];
    },
  };
}
