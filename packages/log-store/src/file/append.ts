// The calls are synchronous: on a solid-state disk a trip through the thread pool takes about as
// long as the sync that it would wait for.
import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writeSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { systemCode } from "./failure.js";

/** The file as this process's last append left it. */
interface Held {
  readonly file: number;
  readonly inode: number;
  /** Unknown after a write that fell short. */
  size: number | undefined;
}

/**
 * Adds lines to a file and syncs them. A line goes out in one write to a file opened for append,
 * so the lines of many processes never mix, and there is no lock for a killed one to leave behind.
 */
export class Appender {
  private readonly path: string;
  private held: Held | undefined;
  private foldersSynced = false;

  constructor(path: string) {
    this.path = path;
  }

  async append(line: Buffer): Promise<void> {
    const madeFolder = this.foldersSynced ? undefined : makeFolder(this.path);
    const { held, size, torn } = this.open();
    const bytes = torn ? afterBreak(line) : line;
    const { file } = held;
    held.size = undefined;
    const written = writeSync(file, bytes);
    // A short write means that the disk is full. The rest could land after another process's line,
    // so all of it is tried again, which either succeeds or brings out the real error.
    if (!isWhole(written, bytes) && !isWhole(writeSync(file, afterBreak(line)), afterBreak(line))) {
      throw Object.assign(new Error(), { code: "ENOSPC" });
    }
    if (written === bytes.length) held.size = size + written;
    fdatasyncSync(file);
    // Even for a file that was there: whoever made it may have died before syncing its folder.
    if (size === 0 || !this.foldersSynced) await syncFolders(dirname(this.path), madeFolder);
    this.foldersSynced = true;
  }

  // The file stays open through a run of appends, for as long as nobody else touches it.
  private open(): { held: Held; size: number; torn: boolean } {
    const now = this.held && statSync(this.path, { throwIfNoEntry: false });
    if (this.held && now?.ino === this.held.inode && now.size === this.held.size) {
      return { held: this.held, size: now.size, torn: false };
    }
    this.close();
    const file = openLog(this.path);
    const { ino, size } = fstatSync(file);
    this.held = { file, inode: ino, size };
    setImmediate(() => this.close());
    return { held: this.held, size, torn: endsInMidLine(file, size) };
  }

  private close(): void {
    if (this.held) closeSync(this.held.file);
    this.held = undefined;
  }
}

function afterBreak(line: Buffer): Buffer {
  return Buffer.concat([Buffer.from("\n"), line]);
}

// A record that lacks only its line break is whole: the next append supplies the break.
function isWhole(written: number, bytes: Buffer): boolean {
  return written >= bytes.length - 1;
}

// A folder that another process has deleted is made again.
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
