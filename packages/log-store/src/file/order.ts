// The orders in which a log's lines can be read. Lines are in the order of appending, which is also
// the order of time except where older games were imported.
import type { FileHandle } from "node:fs/promises";
import type { ReadOptions } from "../store.js";
import { peek, unframe } from "./frame.js";
import { type Line, linesBackwards, linesForwards, readSpan } from "./lines.js";

/** A line to be read later. */
interface Bookmark extends Omit<Line, "bytes"> {
  readonly length: number;
  /** In milliseconds. */
  readonly time: number;
}

// Newest first, lines are sorted in blocks of this size. That also puts right a small import by an
// earlier version, whose lines do not say that they are out of order.
const BLOCK = { lines: 1000, bytes: 8 * 1024 * 1024 };

/** A file's lines in the order asked for. Oldest first, it leaves out those that a later one replaces. */
export function linesInOrder(
  file: FileHandle,
  size: number,
  { order, by }: ReadOptions,
): AsyncIterable<Line> {
  if (order !== "newest") return oldestFirst(file, size, by === "time");
  return by === "time" ? latestFirst(file, size) : linesBackwards(file, size);
}

async function* oldestFirst(file: FileHandle, size: number, timed: boolean): AsyncGenerator<Line> {
  const { replaced, inOrder } = await survey(file, size);
  const lines =
    timed && !inOrder ? linesAt(file, await sortByTime(file, size)) : linesForwards(file, size);
  for await (const line of lines) {
    // A line with damage in it is always read, so that the damage is reported and its neighbour saved.
    if (!replaced.has(line.offset) || !isOneRecord(line.bytes)) yield line;
  }
}

// From the lines' headings: the offsets of those that are replaced, and whether all are in order of time.
async function survey(
  file: FileHandle,
  size: number,
): Promise<{ readonly replaced: ReadonlySet<number>; readonly inOrder: boolean }> {
  const offsets = new Map<string, number>();
  const replaced = new Set<number>();
  let [time, inOrder] = ["", true];
  for await (const { bytes, offset } of linesForwards(file, size)) {
    const heading = peek(bytes);
    if (!heading) continue;
    inOrder &&= heading.time >= time;
    time = heading.time;
    const earlier = offsets.get(heading.id);
    if (earlier !== undefined) {
      // A damaged copy replaces nothing.
      if (!holds(bytes, heading.id)) continue;
      replaced.add(earlier);
    }
    offsets.set(heading.id, offset);
  }
  return { replaced, inOrder };
}

// A line with no record stays after the one that it follows.
async function sortByTime(file: FileHandle, size: number): Promise<Bookmark[]> {
  const bookmarks: Bookmark[] = [];
  let time = 0;
  for await (const { bytes, offset, line } of linesForwards(file, size)) {
    time = Date.parse(peek(bytes)?.time ?? "") || time;
    if (bytes.length > 0) bookmarks.push({ offset, line, length: bytes.length, time });
  }
  return bookmarks.sort((one, other) => one.time - other.time);
}

// Reads from the end, and holds each line back until no line before it can be later.
async function* latestFirst(file: FileHandle, size: number): AsyncGenerator<Line> {
  const waiting: Bookmark[] = [];
  const newestFirst = (one: Bookmark, other: Bookmark): number => other.time - one.time;
  let [linesRead, blockEnd] = [0, size];
  for await (const { bytes, offset } of linesBackwards(file, size)) {
    const heading = peek(bytes);
    if (!heading) {
      yield { bytes, offset };
      continue;
    }
    waiting.push({ offset, length: bytes.length, time: Date.parse(heading.time) || 0 });
    if (++linesRead < BLOCK.lines && blockEnd - offset < BLOCK.bytes) continue;
    [linesRead, blockEnd] = [0, offset];
    const latest = Date.parse(heading.latest) || Infinity;
    const held = waiting.sort(newestFirst).findIndex(({ time }) => time < latest);
    yield* linesAt(file, waiting.splice(0, held < 0 ? waiting.length : held));
  }
  yield* linesAt(file, waiting.sort(newestFirst));
}

async function* linesAt(file: FileHandle, bookmarks: readonly Bookmark[]): AsyncGenerator<Line> {
  for (const { offset, length, line } of bookmarks) {
    const bytes = await readSpan(file, offset, offset + length);
    yield line === undefined ? { bytes, offset } : { bytes, offset, line };
  }
}

function holds(line: Buffer, id: string): boolean {
  return unframe(line).some((finding) => typeof finding !== "string" && finding.id === id);
}

function isOneRecord(line: Buffer): boolean {
  const findings = unframe(line);
  return findings.length === 1 && typeof findings[0] !== "string";
}
