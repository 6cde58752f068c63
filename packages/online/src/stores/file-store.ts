import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeSystemError, isTartariaError, TartariaError } from "@tartaria/core";
import { refusal } from "../protocol/refusals.js";
import { SECRET } from "../protocol/secrets.js";
import { folderInUse, lockFolder } from "./folder-lock.js";
import { Journal } from "./journal.js";
import { FileOutbox } from "./local-outbox.js";
import { LocalStore } from "./local-store.js";
import {
  conflictWith,
  KEEP_MS,
  orFail,
  type StoreOptions,
  storeFailure,
  type TableStore,
  type TableWatcher,
  warnProcess,
} from "./store.js";
import {
  type Contents,
  mendTableFile,
  readFirstEntry,
  readTableFile,
  syncFolder,
  TableFile,
  unlessMissing,
} from "./table-file.js";

/** What a file store can be told. */
export interface FileStoreOptions extends StoreOptions {
  /** With false, the folder is left to its server. Its tables can be read and removed, and none can grow. */
  readonly lock?: boolean;
}

const SUFFIX = ".log";
/** As large as the first entry of a table may be. */
const PROBE = "?".repeat(16_384);
const NO_FILE: Contents = { entries: [], bytes: 0, isTorn: false, changedAt: 0 };
const SWEEP_MS = 60 * 60 * 1000;
/** The first sweep waits, so that a restart serves its players first. */
const FIRST_SWEEP_MS = 60_000;

/**
 * A store with a file for each table, for one server. It makes its folder if need be, and reads
 * only what a crash has left unsynced. Rejects with `store-in-use` if another has the folder, or with
 * `store-failed` if it cannot write there.
 */
export async function openFileStore(
  folder: string,
  { keepMs = KEEP_MS, onWarning = warnProcess, lock = true }: FileStoreOptions = {},
): Promise<TableStore> {
  if (!lock) return new FileStore(folder, { keepMs, onWarning });
  const locks = join(folder, "locks");
  try {
    if (await mkdir(locks, { recursive: true, mode: 0o700 })) await syncFolder(dirname(folder));
    return await new FileStore(folder, { keepMs, onWarning }, await lockFolder(locks)).recover();
  } catch (error) {
    if (isTartariaError(error)) throw error;
    const cause = describeSystemError(error);
    throw new TartariaError("store-failed", {
      en: `Could not write in ${locks}: ${cause.en}.`,
      es: `No se pudo escribir en ${locks}: ${cause.es}.`,
    });
  }
}

class FileStore extends LocalStore implements TableStore {
  readonly outbox: FileOutbox;
  private readonly folder: string;
  private readonly options: Required<StoreOptions>;
  private readonly unlock: (() => Promise<void>) | undefined;
  /** A file stays open for as long as its table is watched. */
  private readonly files = new Map<string, TableFile>();
  private readonly journal: Journal;
  private readonly queues = new Map<string, Promise<unknown>>();
  private counted: number | undefined;
  private isClosed = false;
  private sweeper: NodeJS.Timeout | undefined;
  /** The check that is under way, which all who ask meanwhile share. */
  private checking: Promise<void> | undefined;

  constructor(folder: string, options: Required<StoreOptions>, unlock?: () => Promise<void>) {
    super();
    this.folder = folder;
    this.options = options;
    this.unlock = unlock;
    this.outbox = new FileOutbox(join(folder, "outbox"));
    const warn = (error: unknown): void => options.onWarning(storeFailure(error));
    this.journal = new Journal(folder, (table) => this.pathOf(table), warn);
  }

  async recover(): Promise<this> {
    await this.journal.recover().catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
    this.sweeper = setTimeout(() => this.sweep(), FIRST_SWEEP_MS).unref();
    return this;
  }

  append(
    table: string,
    position: number,
    entry: string,
    previous?: string,
  ): ReturnType<TableStore["append"]> {
    return this.inTurn(table, async () => {
      if (!this.unlock) throw folderInUse();
      let file = this.openFile(table);
      if (file?.length !== position || (previous !== undefined && previous !== file.last)) {
        const contents = await this.load(table);
        const conflict = conflictWith(contents.entries, position, entry, previous);
        if (conflict) return conflict;
        const bytes = contents.bytes ?? (await mendTableFile(this.pathOf(table), contents));
        file = this.hold(table, contents.entries, bytes);
      }
      // The journal adds only to files that are there, so a new one is synced by itself.
      const written = { table, position, entry, file };
      await file.append([entry], position === 0 ? undefined : () => this.journal.secure(written));
      if (position === 0 && this.counted !== undefined) this.counted++;
      this.announce(table, file.length);
      return "appended";
    });
  }

  read(table: string, from: number): Promise<string[]> {
    return this.inTurn(table, async () => {
      const file = this.openFile(table);
      if (file?.last !== undefined && from === file.length - 1) return [file.last];
      const { entries, bytes } = await this.load(table);
      if (bytes && this.watchers.has(table)) this.hold(table, entries, bytes);
      return entries.slice(from);
    });
  }

  first(table: string): Promise<string | undefined> {
    return this.inTurn(table, () => readFirstEntry(this.pathOf(table)));
  }

  override async watch(table: string, watcher: TableWatcher): Promise<() => void> {
    const unwatch = await super.watch(table, watcher);
    return () => {
      unwatch();
      // With work under way, the file is closed once that is done.
      if (!this.queues.has(table)) this.rest(table);
    };
  }

  // Another process may have removed a table, as `tartaria tables remove` does.
  override async listings(): Promise<string[]> {
    for (const table of this.listedTables) {
      if (this.files.get(table)?.isUntouched === false) await this.read(table, 0).catch(() => {});
    }
    return super.listings();
  }

  async count(): Promise<number> {
    this.counted ??= (await this.listFolder()).length;
    return this.counted;
  }

  async tables(): Promise<string[]> {
    const tables = await this.listFolder();
    const times = await orFail(Promise.all(tables.map((table) => this.changedAt(table))));
    return tables
      .map((table, place) => ({ table, time: times[place] ?? 0 }))
      .filter(({ time }) => !this.hasExpired(time))
      .sort((one, other) => other.time - one.time)
      .map(({ table }) => table);
  }

  remove(table: string): Promise<boolean> {
    return this.inTurn(table, async () => {
      if ((await this.changedAt(table)) === undefined) return false;
      await this.delete(table);
      await syncFolder(this.folder);
      return true;
    });
  }

  check(): Promise<void> {
    this.checking ??= orFail(this.probe()).finally(() => {
      this.checking = undefined;
    });
    return this.checking;
  }

  async close(): Promise<void> {
    clearTimeout(this.sweeper);
    this.isClosed = true;
    await Promise.allSettled([...this.queues.values(), this.checking]);
    await this.journal.close();
    for (const table of this.files.keys()) this.letGo(table);
    await this.unlock?.();
  }

  // The file is new each time, since writing over an old one works even on a full disk.
  private async probe(): Promise<void> {
    const path = join(this.folder, "health");
    await rm(path, { force: true });
    const file = new TableFile(path, [], 0);
    await file.append([PROBE]).finally(() => file.close());
    await rm(path);
  }

  // One call at a time for each table, which is what makes an append atomic.
  private inTurn<Result>(table: string, work: () => Promise<Result>): Promise<Result> {
    if (!SECRET.test(table)) return Promise.reject(refusal("unknown-table"));
    const result = this.queues.get(table)?.then(work) ?? work();
    const leave = (): void => {
      if (this.queues.get(table) !== settled) return;
      this.queues.delete(table);
      this.rest(table);
    };
    const settled = result.then(leave, leave);
    this.queues.set(table, settled);
    return orFail(result);
  }

  private pathOf(table: string): string {
    return join(this.folder, table + SUFFIX);
  }

  private openFile(table: string): TableFile | undefined {
    const file = this.files.get(table);
    return file?.isUntouched ? file : undefined;
  }

  private hold(table: string, entries: readonly string[], bytes: number): TableFile {
    const file = new TableFile(this.pathOf(table), entries, bytes);
    this.files.set(table, file);
    return file;
  }

  private letGo(table: string): void {
    this.files.get(table)?.close();
    this.files.delete(table);
  }

  private rest(table: string): void {
    if (this.isClosed || !this.watchers.has(table)) this.letGo(table);
  }

  private async load(table: string): Promise<Contents> {
    const [path, wasOpen] = [this.pathOf(table), Boolean(this.files.get(table)?.length)];
    this.letGo(table);
    const contents = await readTableFile(path);
    if (!contents || this.hasExpired(contents.changedAt)) {
      if (contents || wasOpen) await this.delete(table);
      return NO_FILE;
    }
    // Without the lock, the rest of a line may be on its way.
    if (contents.isTorn && this.unlock) {
      this.options.onWarning(tornFile(path, contents.entries.length));
    }
    return contents;
  }

  private async delete(table: string): Promise<void> {
    this.letGo(table);
    await rm(this.pathOf(table), { force: true });
    this.counted &&= this.counted - 1;
    this.withdraw(table);
  }

  private async changedAt(table: string): Promise<number | undefined> {
    return (await unlessMissing(stat(this.pathOf(table))))?.mtimeMs;
  }

  private hasExpired(changedAt: number): boolean {
    return Date.now() - changedAt > this.options.keepMs;
  }

  private async listFolder(): Promise<string[]> {
    return (await orFail(readdir(this.folder)))
      .flatMap((name) => (name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : []))
      .filter((table) => SECRET.test(table));
  }

  // A file that cannot be looked at or removed is left for the next sweep.
  private async sweep(): Promise<void> {
    this.sweeper = setTimeout(() => this.sweep(), SWEEP_MS).unref();
    for (const table of await this.listFolder().catch(() => [])) {
      const expire = async (): Promise<void> => {
        if (this.hasExpired((await this.changedAt(table)) ?? Date.now())) await this.delete(table);
      };
      await this.inTurn(table, expire).catch(() => {});
    }
    // Other processes may have removed tables too.
    this.counted = undefined;
  }
}

function tornFile(path: string, entries: number): TartariaError {
  return new TartariaError("table-torn", {
    en: `${path} ends in bytes that are no whole entry, as after a crash. The table goes on from entry ${entries}. Before the file changes, a copy that ends in .torn is kept beside it.`,
    es: `${path} acaba en bytes que no son una entrada entera, como tras una caída. La mesa sigue desde la entrada ${entries}. Antes de cambiar el archivo se guarda a su lado una copia acabada en .torn.`,
  });
}
