// The calls are synchronous: on a solid-state disk a trip through the thread pool takes about as
// long as the sync that it would wait for.
import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  writeSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { systemCode } from "./failure.js";

/**
 * Adds a line to a file and syncs it. The line goes out in one write to a file opened for append,
 * so the lines of many processes never mix, and there is no lock for a killed one to leave behind.
 *
 * @param firstUse - Sync the folder even if the file exists: whoever made it may have died before that.
 */
export async function appendLine(path: string, line: Buffer, firstUse: boolean): Promise<void> {
  const madeFolder = firstUse ? makeFolder(path) : undefined;
  const file = openLog(path);
  try {
    const { size } = fstatSync(file);
    const bytes = endsInMidLine(file, size) ? afterBreak(line) : line;
    // A short write means that the disk is full. The rest could land after another process's line,
    // so all of it is tried again, which either succeeds or brings out the real error.
    if (!writeWhole(file, bytes) && !writeWhole(file, afterBreak(line))) {
      throw Object.assign(new Error(), { code: "ENOSPC" });
    }
    fdatasyncSync(file);
    if (firstUse || size === 0) await syncFolders(dirname(path), madeFolder);
  } finally {
    closeSync(file);
  }
}

function afterBreak(line: Buffer): Buffer {
  return Buffer.concat([Buffer.from("\n"), line]);
}

// A record that lacks only its line break is whole: the next append supplies the break.
function writeWhole(file: number, bytes: Buffer): boolean {
  return writeSync(file, bytes) >= bytes.length - 1;
}

// Opened anew for each line, so that a file which another process deleted is made again.
function openLog(path: string): number {
  try {
    return openSync(path, "a+", 0o600);
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
    makeFolder(path);
    return openSync(path, "a+", 0o600);
  }
}

function makeFolder(path: string): string | undefined {
  return mkdirSync(dirname(path), { recursive: true });
}

function endsInMidLine(file: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== 0x0a;
}

// A new file or folder survives a power cut only once the folder that lists it is synced.
async function syncFolders(folder: string, firstMade: string | undefined): Promise<void> {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  try {
    await handle.sync();
  } catch (error) {
    // Some network file systems cannot sync a folder at all.
    if (!["EINVAL", "ENOTSUP"].includes(systemCode(error) ?? "")) throw error;
  } finally {
    await handle.close();
  }
  if (firstMade && folder.length >= firstMade.length) await syncFolders(dirname(folder), firstMade);
}
