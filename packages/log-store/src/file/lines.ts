import type { FileHandle } from "node:fs/promises";
import { RECORD_LIMIT } from "../record.js";

/** A line of a file, without its line break. */
export interface Line {
  /** Valid only until the next line is read. */
  readonly bytes: Buffer;
  readonly offset: number;
  /** From 1; only known when reading forwards. */
  readonly line?: number;
}

const CHUNK = 256 * 1024;
const NEWLINE = 0x0a;
// Of a line that damage has made longer than any record, this much of each end is kept.
const END_KEPT = RECORD_LIMIT + 1024;

/** The lines of a file's first `size` bytes, first to last, in constant memory. */
export async function* linesForwards(file: FileHandle, size: number): AsyncGenerator<Line> {
  const buffer = Buffer.allocUnsafe(CHUNK);
  let offset = 0;
  let line = 1;
  for (let position = 0; position < size; position += CHUNK) {
    const chunk = await readInto(buffer.subarray(0, size - position), file, position);
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) {
      const bytes =
        offset >= position
          ? chunk.subarray(offset - position, at)
          : await readSpan(file, offset, position + at);
      yield { bytes, offset, line: line++ };
      offset = position + at + 1;
    }
  }
  if (offset < size) yield { bytes: await readSpan(file, offset, size), offset, line };
}

/** The same lines, last to first. It reads no more of the file than the lines taken need. */
export async function* linesBackwards(file: FileHandle, size: number): AsyncGenerator<Line> {
  const buffer = Buffer.allocUnsafe(CHUNK);
  let end = size;
  for (let limit = size; limit > 0; limit -= CHUNK) {
    const position = Math.max(0, limit - CHUNK);
    const chunk = await readInto(buffer.subarray(0, limit - position), file, position);
    for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; ) {
      const offset = position + at + 1;
      const bytes =
        end <= limit ? chunk.subarray(at + 1, end - position) : await readSpan(file, offset, end);
      yield { bytes, offset };
      end = offset - 1;
      at = chunk.subarray(0, at).lastIndexOf(NEWLINE);
    }
  }
  if (end > 0) yield { bytes: await readSpan(file, 0, end), offset: 0 };
}

/** The bytes between two offsets. */
export async function readSpan(file: FileHandle, start: number, end: number): Promise<Buffer> {
  if (end - start <= 2 * END_KEPT) return readInto(Buffer.allocUnsafe(end - start), file, start);
  // The NUL left between the two ends has the line reported as damaged.
  const bytes = Buffer.alloc(2 * END_KEPT + 1);
  await readInto(bytes.subarray(0, END_KEPT), file, start);
  await readInto(bytes.subarray(END_KEPT + 1), file, end - END_KEPT);
  return bytes;
}

async function readInto(buffer: Buffer, file: FileHandle, position: number): Promise<Buffer> {
  let filled = 0;
  while (filled < buffer.length) {
    const { bytesRead } = await file.read(
      buffer,
      filled,
      buffer.length - filled,
      position + filled,
    );
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return buffer.subarray(0, filled);
}
