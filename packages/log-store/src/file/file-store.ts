import { type FileHandle, open, rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { LogRecord } from "../record.js";
import { findRecord, type LogStore, type ReadOptions, type Skip } from "../store.js";
import { Appender } from "./append.js";
import { failure, systemCode } from "./failure.js";
import { frame, unframe } from "./frame.js";
import { defaultLogPath } from "./location.js";
import { linesInOrder } from "./order.js";

/** A log in a file. Any number of processes may use the same one at once. */
export interface FileStore extends LogStore {
  /** The file's absolute path. It need not exist yet. */
  readonly path: string;
  /** Like `read`, but gives each record's place too. */
  scan(options?: ReadOptions): AsyncIterable<PlacedRecord>;
}

/** A record, and where it is in the file. */
export interface PlacedRecord extends Omit<Skip, "reason"> {
  /** The record. */
  readonly record: LogRecord;
}

/**
 * A log in a JSON Lines file, by default at {@link defaultLogPath}. Nothing is opened until it is
 * used. A failure of the file system is `log-read-failed` or `log-write-failed`, with the path.
 */
export function createFileStore(location: string = defaultLogPath()): FileStore {
  const path = resolve(location);
  const appender = new Appender(path);

  async function* read(options?: ReadOptions): AsyncGenerator<LogRecord> {
    for await (const { record } of scan(path, options)) yield record;
  }

  return {
    path,
    read,
    scan: (options) => scan(path, options),
    get: (id, options) => findRecord(read({ ...options, order: "newest" }), id),
    append: async (record, options) => {
      await appender.append(frame(record, options?.latest)).catch((error: unknown) => {
        throw failure("write", path, error);
      });
    },
    clear: () =>
      rm(path, { force: true }).catch((error: unknown) => {
        throw failure("write", path, error);
      }),
  };
}

async function* scan(path: string, options: ReadOptions = {}): AsyncGenerator<PlacedRecord> {
  const { order, onSkip } = options;
  const given = new Set<string>();
  let file: FileHandle | undefined;
  try {
    file = await open(path, "r");
    const { size } = await file.stat();
    for await (const { bytes, ...place } of linesInOrder(file, size, options)) {
      const findings = unframe(bytes);
      // A last line that is still growing is another process's write, not damage.
      const unended = place.offset + bytes.length === size && findings.at(-1) === "damaged";
      if (unended && (await file.stat()).size > size) findings.pop();
      for (const finding of order === "newest" ? findings.reverse() : findings) {
        if (typeof finding === "string") onSkip?.({ reason: finding, ...place });
        else if (!given.has(finding.id)) {
          given.add(finding.id);
          yield { record: finding, ...place };
        }
      }
    }
  } catch (error) {
    if (systemCode(error) === "ENOENT") return;
    throw error instanceof Error && "syscall" in error ? failure("read", path, error) : error;
  } finally {
    await file?.close();
  }
}
