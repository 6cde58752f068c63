// Group commit. An entry is written to its table's file, and then needs a sync. When several wait for
// one, they are also written to a journal, so that one sync serves them all. A moment later their own
// files are synced and the journal is deleted. It is read only after a crash.
import { open, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { SECRET } from "../protocol/secrets.js";
import { mendTableFile, salvageFile, TableFile, unlessMissing } from "./table-file.js";

const CHECKPOINT_MS = 1000;
const NAME = /^(\d+)\.journal$/;

/** An entry that has been written to its table's file, and not synced. */
export interface Written {
  readonly table: string;
  readonly position: number;
  readonly entry: string;
  readonly file: TableFile;
}

/** The entries that will share the next sync. */
interface Group {
  readonly entries: Written[];
  readonly synced: Promise<void>;
}

/** One of the journal's files, and the tables that have entries in it. */
interface Segment {
  readonly file: TableFile;
  readonly tables: Set<string>;
}

/** Makes entries durable, with as few syncs as it can. */
export class Journal {
  private readonly folder: string;
  private readonly pathOf: (table: string) => string;
  private readonly warn: (error: unknown) => void;
  private next: Group | undefined;
  /** The segment that is being added to. Each has a higher number than the last. */
  private segment: Segment | undefined;
  private segments = 0;
  /** Settles when the last group so far is done with. */
  private writing: Promise<unknown> = Promise.resolve();
  private checkpoints: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(folder: string, pathOf: (table: string) => string, warn: (error: unknown) => void) {
    this.folder = folder;
    this.pathOf = pathOf;
    this.warn = warn;
  }

  /** Gives the tables' files whatever a power cut has taken from them. It must come before any other use of them. */
  async recover(): Promise<void> {
    const numbers = (await readdir(this.folder)).flatMap((name) => NAME.exec(name)?.[1] ?? []);
    const paths = numbers
      .map(Number)
      .sort((one, other) => one - other)
      .map((number) => this.pathOfSegment(number));
    const byTable = new Map<string, Map<number, string>>();
    for (const path of paths) {
      for (const record of (await salvageFile(path))?.entries ?? []) {
        const [table = "", position = ""] = record.split(" ", 2);
        const entry = record.slice(table.length + position.length + 2);
        if (SECRET.test(table))
          byTable.set(table, (byTable.get(table) ?? new Map()).set(Number(position), entry));
      }
    }
    for (const [table, entries] of byTable) await restore(this.pathOf(table), entries);
    for (const path of paths) await rm(path);
  }

  /** Resolves once an entry would survive a power cut. */
  secure(written: Written): Promise<void> {
    this.next ??= this.gather();
    this.next.entries.push(written);
    return this.next.synced;
  }

  /** Leaves every entry in its own file, and no journal. */
  close(): Promise<void> {
    return this.checkpoint();
  }

  // One sync at a time, for all the entries that came during the last.
  private gather(): Group {
    const entries: Written[] = [];
    const synced = this.writing.then(async () => {
      await setImmediate();
      this.next = undefined;
      await (entries.length === 1 ? entries[0]?.file.sync() : this.record(entries));
    });
    this.writing = synced.catch(() => {});
    return { entries, synced };
  }

  private async record(group: readonly Written[]): Promise<void> {
    if (!this.segment) {
      const file = new TableFile(this.pathOfSegment(++this.segments), [], 0);
      this.segment = { file, tables: new Set() };
      this.timer = setTimeout(() => this.checkpoint(), CHECKPOINT_MS).unref();
    }
    const { file, tables } = this.segment;
    for (const { table } of group) tables.add(table);
    const records = group.map(({ table, position, entry }) => `${table} ${position} ${entry}`);
    await file.append(records).catch((error: unknown) => {
      // A file that has failed is not trusted with more.
      void this.checkpoint();
      throw error;
    });
  }

  // If a sync fails, the segment stays for the next start.
  private checkpoint(): Promise<void> {
    const { segment, writing } = this;
    this.segment = undefined;
    clearTimeout(this.timer);
    const settle = async (): Promise<void> => {
      if (!segment) return;
      await writing;
      segment.file.close();
      for (const table of segment.tables) {
        const file = await unlessMissing(open(this.pathOf(table), "r+"));
        await file?.datasync().finally(() => file.close());
      }
      await rm(segment.file.path, { force: true });
    };
    this.checkpoints = this.checkpoints.then(settle).catch(this.warn);
    return this.checkpoints;
  }

  private pathOfSegment(number: number): string {
    return join(this.folder, `${number}.journal`);
  }
}

// A table that has been removed stays so. Damage that the journal does not cover is left to be refused.
async function restore(path: string, recorded: ReadonlyMap<number, string>): Promise<void> {
  const found = await salvageFile(path);
  if (!found) return;
  const entries = [...found.entries];
  while (recorded.has(entries.length)) entries.push(recorded.get(entries.length) as string);
  if (entries.length > found.entries.length && entries.length >= found.soundLines) {
    await mendTableFile(path, { entries, isTorn: found.isTorn });
  }
}
