// A table's file has an entry a line, after the CRC-32 of that entry in eight hex digits and a space.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import { TartariaError } from "@tartaria/core";

const CHECKSUM_LENGTH = 9;
const LINE_BREAK = /\r\n?|\n/;
const fdatasync = promisify(fs.fdatasync);

/** What a file holds. */
export interface Contents {
  readonly entries: string[];
  /** Its size, if it is just as this module writes files. Any other is mended before it grows. */
  readonly bytes: number | undefined;
  /** Whether it ends in something that is no entry, such as a line that a crash cut short. */
  readonly isTorn: boolean;
  readonly changedAt: number;
}

/** A file's entries, or undefined if there is no such file. It changes nothing. Rejects with `table-damaged`. */
export async function readTableFile(path: string): Promise<Contents | undefined> {
  const file = await readSynced(path);
  if (!file) return undefined;
  const { content, changedAt } = file;
  const { entries, isTorn } = parse(new TextDecoder().decode(content));
  const bytes = content.equals(frame(entries)) ? content.length : undefined;
  return { entries, bytes, isTorn, changedAt };
}

/** A file's first entry, if its first line is one. */
export async function readFirstEntry(path: string): Promise<string | undefined> {
  const content = await unlessMissing(readFile(path));
  const line = content?.subarray(0, content.indexOf("\n") + 1);
  return unframe(new TextDecoder().decode(line).trimEnd());
}

/** The entries before a file's first bad line, and how many good lines it has in all. A power cut may leave several bad ones. */
export async function salvageFile(
  path: string,
): Promise<(Pick<Contents, "entries" | "isTorn"> & { readonly soundLines: number }) | undefined> {
  const file = await readSynced(path);
  if (!file) return undefined;
  const lines = new TextDecoder().decode(file.content).split(LINE_BREAK);
  const read = lines.filter((line) => line.trim() !== "").map(unframe);
  const sound = read.filter((entry) => entry !== undefined);
  const isTorn = sound.length < read.length;
  const entries = isTorn ? sound.slice(0, read.indexOf(undefined)) : sound;
  return { entries, isTorn, soundLines: sound.length };
}

/**
 * Replaces a file, in one step, with one of just its entries. A torn one is first copied whole to
 * `PATH.TIME.torn`.
 *
 * @returns The new file's size.
 */
export async function mendTableFile(
  path: string,
  { entries, isTorn }: Pick<Contents, "entries" | "isTorn">,
): Promise<number> {
  const content = frame(entries);
  if (isTorn) await replaceFile(`${path}.${Date.now()}.torn`, await readFile(path));
  await replaceFile(path, content);
  return content.length;
}

/** A table's file, held open so that an entry costs only a write and a sync. */
export class TableFile {
  readonly path: string;
  /** How many entries it holds, and the last of them. */
  length: number;
  last: string | undefined;
  private readonly descriptor: number;
  private bytes: number;

  /** Opens a file that has just been read, or makes it if it has no bytes. */
  constructor(path: string, entries: readonly string[], bytes: number) {
    const { O_APPEND, O_CREAT, O_WRONLY } = fs.constants;
    this.descriptor = fs.openSync(path, O_WRONLY | O_APPEND | (bytes === 0 ? O_CREAT : 0), 0o600);
    [this.path, this.length, this.last, this.bytes] = [path, entries.length, entries.at(-1), bytes];
  }

  /** Whether no other program has deleted, replaced or changed it. */
  get isUntouched(): boolean {
    const { nlink, size } = fs.fstatSync(this.descriptor);
    return nlink > 0 && size === this.bytes;
  }

  /**
   * Adds entries. If that fails, the file is left as it was.
   *
   * @param secure - Makes them durable once they are written; by default with a sync of this file.
   */
  async append(entries: readonly string[], secure = () => this.sync()): Promise<void> {
    const { path, descriptor, bytes } = this;
    const lines = frame(entries);
    try {
      // Only the sync goes through the thread pool: the trip would take longer than the write does.
      fs.writeFileSync(descriptor, lines);
      await secure();
    } catch (error) {
      if (bytes === 0) fs.rmSync(path);
      else fs.truncateSync(path, bytes);
      throw error;
    }
    this.length += entries.length;
    this.last = entries.at(-1);
    this.bytes += lines.length;
  }

  /** Syncs it, and its folder if it is new. */
  async sync(): Promise<void> {
    await fdatasync(this.descriptor);
    if (this.bytes === 0) await syncFolder(dirname(this.path));
  }

  close(): void {
    fs.closeSync(this.descriptor);
  }
}

/** Writes a whole file in one step, which survives a power cut. The usual libraries for this take over the process's signals. */
export async function replaceFile(path: string, content: Uint8Array | string): Promise<void> {
  const draft = `${path}.${randomUUID()}.new`;
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(path));
}

/** The result of some work on a file, or undefined if there is no such file. */
export function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error),
  );
}

/** Makes a folder's list of files survive a power cut. */
export async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  try {
    await folder.sync();
  } catch (error) {
    // Some network file systems cannot sync a folder at all.
    if (!["EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  } finally {
    await folder.close();
  }
}

async function readSynced(
  path: string,
): Promise<{ content: Buffer; changedAt: number } | undefined> {
  const file = await unlessMissing(open(path, "r+"));
  if (!file) return undefined;
  try {
    // A server that was killed between writing and syncing left a line that is not yet safe to show.
    await file.datasync();
    return { content: await file.readFile(), changedAt: (await file.stat()).mtimeMs };
  } finally {
    await file.close();
  }
}

function checksum(entry: string): string {
  return `${crc32(entry).toString(16).padStart(8, "0")} `;
}

function frame(entries: readonly string[]): Buffer {
  return Buffer.from(entries.map((entry) => `${checksum(entry)}${entry}\n`).join(""));
}

function unframe(line: string): string | undefined {
  const entry = line.slice(CHECKSUM_LENGTH);
  return line.startsWith(checksum(entry)) ? entry : undefined;
}

// Only the last line can have been cut short by a crash. A bad line anywhere else is damage.
function parse(text: string): Pick<Contents, "entries" | "isTorn"> {
  const lines = text.split(LINE_BREAK);
  const last = lines.pop() ?? "";
  const entries = lines.flatMap((line, index) => {
    const entry = line.trim() === "" ? [] : unframe(line);
    if (entry === undefined) throw damaged(index + 1);
    return entry;
  });
  if (last.trim() === "") return { entries, isTorn: false };
  // A whole entry counts, even if its line break has turned into zeros or into another byte.
  const whole = unframe(last);
  const entry = whole ?? unframe(last.split("\0", 1)[0] ?? "") ?? unframe(last.slice(0, -1));
  if (entry !== undefined) entries.push(entry);
  // Nobody is told a table's id before its first line is safe, so no crash explains this.
  if (entries.length === 0) throw damaged(lines.length + 1);
  return { entries, isTorn: whole === undefined };
}

function damaged(line: number): TartariaError {
  return new TartariaError("table-damaged", {
    en: `Line ${line} of this table's file is damaged. The file has been left as it is.`,
    es: `La línea ${line} del archivo de esta mesa está dañada. El archivo se deja como está.`,
  });
}
