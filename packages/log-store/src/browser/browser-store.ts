import { decodeRecord, type LogRecord, serializeRecord } from "../record.js";
import { byTime, findRecord, type LogStore, type ReadOptions } from "../store.js";
import { connect, type UseDatabase } from "./database.js";

/** A log in IndexedDB, which any number of tabs may use at once. */
export interface BrowserStore extends LogStore {
  /** Deletes the record with just this id, if there is one. */
  delete(id: string): Promise<void>;
}

/** Where a {@link BrowserStore} is kept. */
export interface BrowserStoreOptions {
  /** The database's name; by default `tartaria-logs`. */
  readonly name?: string;
}

type Row = readonly [key: number, json: unknown];

// A transaction cannot outlive a pause of its reader, so records are fetched a few at a time.
const BATCH = 16;
const DURABLE = { durability: "strict" } as const;

/** The log of this origin. Nothing is opened until it is used. */
export function createBrowserStore({
  name = "tartaria-logs",
}: BrowserStoreOptions = {}): BrowserStore {
  const withDatabase = connect(name);

  async function* read({ order, by, onSkip }: ReadOptions = {}): AsyncGenerator<LogRecord> {
    // An earlier version could store a record twice.
    const given = new Set<string>();
    const source = by === "time" ? rowsByTime : rows;
    for await (const [key, json] of source(withDatabase, order === "newest")) {
      const found = decodeRecord(String(json));
      if (typeof found === "string") onSkip?.({ reason: found, line: key, offset: 0 });
      else if (!given.has(found.id)) {
        given.add(found.id);
        yield found;
      }
    }
  }

  return {
    read,
    get: (id, options) => findRecord(read({ ...options, order: "newest" }), id),
    append: async (record) => {
      const row = { json: serializeRecord(record), id: record.id };
      await withDatabase("write", (database) => {
        const { store, done } = database.transaction("records", "readwrite", DURABLE);
        const replace = async (): Promise<void> => {
          for (const key of await store.index("id").getAllKeys(row.id)) await store.delete(key);
          await store.add(row);
        };
        return Promise.all([done, replace()]);
      });
    },
    delete: (id) =>
      withDatabase("write", async (database) => {
        for (const key of await database.getAllKeysFromIndex("records", "id", id)) {
          await database.delete("records", key);
        }
      }),
    clear: () => withDatabase("write", (database) => database.clear("records")),
  };
}

async function* rowsByTime(withDatabase: UseDatabase, backwards: boolean): AsyncGenerator<Row> {
  const index: { readonly key: number; readonly time: string }[] = [];
  for await (const [key, json] of rows(withDatabase, false)) {
    index.push({ key, time: /"time":"([^"]*)"/.exec(String(json))?.[1] ?? "" });
  }
  index.sort(byTime);
  if (backwards) index.reverse();
  for (let start = 0; start < index.length; start += BATCH) {
    const keys = index.slice(start, start + BATCH).map(({ key }) => key);
    const values = await withDatabase("read", (database) => {
      const { store } = database.transaction("records");
      return Promise.all(keys.map((key) => store.get(key)));
    });
    // Another tab may have deleted one meanwhile.
    yield* keys.flatMap((key, place): Row[] => (values[place] ? [[key, values[place].json]] : []));
  }
}

async function* rows(withDatabase: UseDatabase, backwards: boolean): AsyncGenerator<Row> {
  // What is appended during a read is left out, or copying a log into itself would never end.
  const last = await withDatabase("read", async (database) => {
    const cursor = await database.transaction("records").store.openKeyCursor(null, "prev");
    return cursor?.key ?? 0;
  });
  for (let [low, high] = [1, last]; low <= high; ) {
    const batch = await withDatabase("read", async (database) => {
      const { store } = database.transaction("records");
      const found: Row[] = [];
      const range = IDBKeyRange.bound(low, high);
      let cursor = await store.openCursor(range, backwards ? "prev" : "next");
      for (; cursor && found.length < BATCH; cursor = await cursor.continue()) {
        found.push([cursor.key, cursor.value?.json]);
      }
      return found;
    });
    yield* batch;
    const [reached] = batch.at(-1) ?? [];
    if (reached === undefined) return;
    if (backwards) high = reached - 1;
    else low = reached + 1;
  }
}
