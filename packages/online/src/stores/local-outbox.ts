// The outboxes of the stores that serve one process. When a text is due is known only in memory.
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { MOST_CLAIMED, orFail, type StoreOutbox } from "./store.js";
import { replaceFile, syncFolder, unlessMissing } from "./table-file.js";

const SUFFIX = ".json";

class Timetable {
  protected readonly due = new Map<string, number>();

  async claim(until: number): Promise<string[]> {
    const now = Date.now();
    const ids = [...this.due].flatMap(([id, at]) => (at <= now ? id : [])).slice(0, MOST_CLAIMED);
    for (const id of ids) this.due.set(id, until);
    return ids;
  }

  async postpone(id: string, dueAt: number): Promise<void> {
    if (this.due.has(id)) this.due.set(id, dueAt);
  }
}

/** An outbox that lasts as long as its process. */
export class MemoryOutbox extends Timetable implements StoreOutbox {
  private readonly texts = new Map<string, string>();

  async put(id: string, text: string, dueAt: number): Promise<void> {
    this.texts.set(id, text);
    this.due.set(id, dueAt);
  }

  async get(id: string): Promise<string | undefined> {
    return this.texts.get(id);
  }

  async delete(id: string): Promise<void> {
    this.texts.delete(id);
    this.due.delete(id);
  }
}

/** An outbox with a file for each text. Those that an earlier process left are due at once. */
export class FileOutbox extends Timetable implements StoreOutbox {
  private readonly folder: string;
  private hasLooked = false;

  constructor(folder: string) {
    super();
    this.folder = folder;
  }

  async put(id: string, text: string, dueAt: number): Promise<void> {
    this.due.set(id, dueAt);
    await orFail(this.write(id, text));
  }

  get(id: string): Promise<string | undefined> {
    return orFail(unlessMissing(readFile(this.pathOf(id), "utf8")));
  }

  override async claim(until: number): Promise<string[]> {
    const names = this.hasLooked ? [] : await orFail(unlessMissing(readdir(this.folder)));
    this.hasLooked = true;
    for (const name of names ?? []) {
      const id = name.slice(0, -SUFFIX.length);
      if (name.endsWith(SUFFIX) && !this.due.has(id)) this.due.set(id, 0);
    }
    return super.claim(until);
  }

  async delete(id: string): Promise<void> {
    await orFail(rm(this.pathOf(id), { force: true }));
    this.due.delete(id);
  }

  private async write(id: string, text: string): Promise<void> {
    const { folder } = this;
    if (await mkdir(folder, { recursive: true, mode: 0o700 })) await syncFolder(dirname(folder));
    await replaceFile(this.pathOf(id), text);
  }

  private pathOf(id: string): string {
    return join(this.folder, encodeURIComponent(id) + SUFFIX);
  }
}
