// A table's file has an entry a line, after the CRC-32 of that entry in eight hex digits and a space.
import * as fs from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import { TartariaError } from "@tartaria/core";

const CHECKSUM_LENGTH = 9;
const fdatasync = promisify(fs.fdatasync);

/** How much of a file is whole lines. */
export interface Extent {
  readonly bytes: number;
  readonly entries: number;
}

/** What a file holds. */
export interface Contents {
  readonly entries: string[];
  readonly bytes: number;
  readonly changedAt: number;
}

/** A file's entries, or undefined if there is no such file. Rejects with `table-damaged`. */
export async function readTableFile(path: string): Promise<Contents | undefined> {
  const file = await open(path, "r+").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (!file) return undefined;
  try {
    // A server that was killed between writing and syncing left a line that is not yet safe to show.
    await file.datasync();
    const content = await file.readFile();
    // A last line with no line break was cut short, and so was never acknowledged.
    const bytes = content.lastIndexOf("\n") + 1;
    const lines = content.toString("utf8", 0, bytes).split(/\r?\n/).slice(0, -1);
    if (bytes < content.length) await file.truncate(bytes);
    return { entries: lines.map(unframe), bytes, changedAt: (await file.stat()).mtimeMs };
  } finally {
    await file.close();
  }
}

/**
 * Adds an entry to a file, and syncs it. If that fails, the file is left as it was.
 *
 * @returns The file's new extent, or undefined if it did not have the one given.
 */
export async function appendToTableFile(
  path: string,
  { bytes, entries }: Extent,
  entry: string,
): Promise<Extent | undefined> {
  const line = Buffer.from(`${checksum(entry)}${entry}\n`);
  // Only the sync goes through the thread pool: the trip would take longer than the other calls do.
  const file = fs.openSync(path, "a", 0o600);
  try {
    if (fs.fstatSync(file).size !== bytes) return undefined;
    try {
      fs.writeFileSync(file, line);
      await fdatasync(file);
      if (bytes === 0) await syncFolder(dirname(path));
    } catch (error) {
      fs.truncateSync(path, bytes);
      throw error;
    }
    return { bytes: bytes + line.length, entries: entries + 1 };
  } finally {
    fs.closeSync(file);
  }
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
    if (!["EINVAL", "ENOTSUP"].includes(Object(error).code)) throw error;
  } finally {
    await folder.close();
  }
}

function checksum(entry: string): string {
  return `${crc32(entry).toString(16).padStart(8, "0")} `;
}

function unframe(line: string, index: number): string {
  const entry = line.slice(CHECKSUM_LENGTH);
  if (line.startsWith(checksum(entry))) return entry;
  throw new TartariaError("table-damaged", {
    en: `Line ${index + 1} of this table's file is damaged. The file has been left as it is.`,
    es: `La línea ${index + 1} del archivo de esta mesa está dañada. El archivo se deja como está.`,
  });
}
