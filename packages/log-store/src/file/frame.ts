// A line is a record's JSON with one more field in front: {"checksum":"xxxxxxxx","format":1,…}.
// The checksum is the CRC-32 of the bytes after that field's comma, to the closing brace.
import { crc32 } from "node:zlib";
import { decodeRecord, type LogRecord, serializeRecord } from "../record.js";
import type { Skip } from "../store.js";

/** What a line holds: records, and why anything else in it was passed over. */
export type Finding = LogRecord | Skip["reason"];

const MARK_TEXT = '{"checksum":"';
const MARK = Buffer.from(MARK_TEXT);
const HEAD_LENGTH = MARK.length + 'xxxxxxxx",'.length;
const CLOSING_BRACE = 0x7d;

/** What a line says of its record. */
export interface Heading {
  readonly id: string;
  readonly time: string;
  /** The latest time of this record and all those before it. */
  readonly latest: string;
}

const HEADING =
  /^\{"checksum":"\w{8}",(?:"after":"([^"]+)",)?"format":1,"id":"([^"]+)","game":"[^"]+","time":"([^"]+)"/;
const LONGEST_HEADING = 256;

/**
 * A record as a line of the file, with its line break.
 *
 * @param latest - The latest time in the file. If the record is older, the line notes it as `after`.
 */
export function frame(record: LogRecord, latest?: string): Buffer {
  // A replay with a "checksum" of its own must not look like the start of a record.
  const body = serializeRecord(record).slice(1).replaceAll(MARK_TEXT, '{"\\u0063hecksum":"');
  const isLate = latest !== undefined && Date.parse(latest) > Date.parse(record.time);
  const after = isLate ? `"after":"${new Date(latest).toISOString()}",` : "";
  const line = Buffer.from(`${head(0)}${after}${body}\n`);
  line.write(head(crc32(line.subarray(HEAD_LENGTH, -1))));
  return line;
}

/** A quick look at the start of a line, which does not check it. A line with no record has no heading. */
export function peek(line: Buffer): Heading | undefined {
  const [, after, id, time] = HEADING.exec(line.toString("latin1", 0, LONGEST_HEADING)) ?? [];
  if (id && time) return { id, time, latest: after ?? time };
  const record = unframe(line).find((finding) => typeof finding !== "string");
  return record && { id: record.id, time: record.time, latest: record.time };
}

/** Whether bytes begin as a log's own file does, perhaps after a byte-order mark or blank lines. */
export function startsFramed(bytes: Buffer): boolean {
  return bytes.toString("utf8", 0, 64).trimStart().startsWith(MARK_TEXT);
}

/**
 * All that can be saved from a line. Damage to a line break joins a record to its neighbour, so
 * each mark in the line is tried as the start of one.
 */
export function unframe(line: Buffer): Finding[] {
  const findings: Finding[] = [];
  const passOver = (bytes: Buffer): void => {
    const reason = bytes.length > 0 ? judge(bytes) : undefined;
    if (reason && findings.at(-1) !== reason) findings.push(reason);
  };
  let done = 0;
  for (let start = line.indexOf(MARK); start >= 0; ) {
    const end = findEnd(line, start);
    if (end > 0) {
      passOver(line.subarray(done, start));
      findings.push(decodeRecord(line.toString("utf8", start, end)));
      done = end;
    }
    start = line.indexOf(MARK, Math.max(end, start + 1));
  }
  passOver(line.subarray(done));
  return findings;
}

function head(checksum: number): string {
  return `${MARK_TEXT}${checksum.toString(16).padStart(8, "0")}",`;
}

// Where the record that starts here ends, or 0 if no closing brace makes its checksum hold.
function findEnd(line: Buffer, start: number): number {
  const body = start + HEAD_LENGTH;
  const stated = line.toString("latin1", start, body);
  const nextMark = line.indexOf(MARK, body);
  const last = line.lastIndexOf(CLOSING_BRACE, nextMark < 0 ? line.length : nextMark) + 1;
  if (last <= body) return 0;
  if (head(crc32(line.subarray(body, last))) === stated) return last;

  // Debris with braces of its own follows, or the record is damaged: try each brace as the end.
  let checksum = 0;
  for (let from = body, end = 0; from < last; from = end) {
    end = line.indexOf(CLOSING_BRACE, from) + 1;
    checksum = crc32(line.subarray(from, end), checksum);
    if (head(checksum) === stated) return end;
  }
  return 0;
}

// Bytes outside any record: harmless spaces or a byte-order mark, a later version's line, or damage.
function judge(bytes: Buffer): Skip["reason"] | undefined {
  const text = bytes.toString().trim();
  if (text === "") return undefined;
  // A failed parse is slow, and a log may have been mixed with thousands of lines of other text.
  if (!text.includes('"format"')) return "damaged";
  // A line in this version's frame is here because its checksum failed, whatever format it claims.
  const ours = /^\{"checksum":"[\da-f]{8}",/.test(text);
  return !ours && decodeRecord(text) === "newer-format" ? "newer-format" : "damaged";
}
