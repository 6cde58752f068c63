import {
  decodeText,
  isTartariaError,
  type Problem,
  parseJson,
  TartariaError,
} from "@tartaria/core";
import { problemAt } from "@tartaria/core/engine";
import { type LogRecord, parseRecord, serializeRecord } from "./record.js";
import type { LogStore } from "./store.js";

/** What an import did. */
export interface ImportResult {
  /** Records that were new. */
  readonly added: number;
  /** Records that the store had already, by id. */
  readonly present: number;
  /** Records in a newer format, which were left out. */
  readonly newer: number;
  /** What is wrong with the rest, which were left out. */
  readonly problems: Problem[];
}

/**
 * The unchecked records of a JSON export, in any encoding: a list, one record alone, or a record
 * a line as in the log's own file. Throws `invalid-json` with the place.
 */
export function parseRecords(content: string | Uint8Array): unknown[] {
  const text = decodeText(content);
  const lines = filledLines(text);
  const isRecord = (line: string): boolean => line.startsWith("{") && line.endsWith("}");
  if (lines.size > 0 && [...lines.values()].every(isRecord)) {
    return [...lines].map(([number, line]) => parseLine(line, number));
  }
  const value = parseJson(text);
  return Array.isArray(value) ? value : [value];
}

// By number. It stops at the first that starts no record, which settles the file's form.
function filledLines(text: string): Map<number, string> {
  const lines = new Map<number, string>();
  const ends = /\r\n?|\n|$/g;
  for (let [number, start] = [1, 0]; start < text.length; number++, start = ends.lastIndex) {
    ends.test(text);
    const line = text.slice(start, ends.lastIndex).trimEnd();
    if (line === "") continue;
    lines.set(number, line);
    if (!line.startsWith("{")) break;
  }
  return lines;
}

/** One line of a file as JSON. An error names the line as the file numbers it. */
export function parseLine(text: string, line: number): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const problems = error.problems.map((problem) => ({ ...problem, line }));
    throw new TartariaError(error.code, error.summary, problems);
  }
}

/**
 * Appends the records that a store lacks. A bad record is reported and stops no other, and running
 * the same import again adds nothing twice.
 */
export async function importRecords(
  store: LogStore,
  inputs: AsyncIterable<unknown> | Iterable<unknown>,
): Promise<ImportResult> {
  const known = new Set<string>();
  for await (const { id } of store.read()) known.add(id);
  const result = { added: 0, present: 0, newer: 0, problems: [] as Problem[] };
  let index = 0;
  for await (const input of inputs) {
    const record = check(input, `[${index++}]`, result);
    if (!record) continue;
    if (known.has(record.id)) {
      result.present++;
      continue;
    }
    await store.append(record);
    known.add(record.id);
    result.added++;
  }
  return result;
}

function check(
  input: unknown,
  path: string,
  result: { newer: number; problems: Problem[] },
): LogRecord | undefined {
  try {
    const record = parseRecord(input);
    serializeRecord(record);
    return record;
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    if (error.code === "newer-format") result.newer++;
    const problems = error.code === "too-large" ? [{ message: error.summary }] : error.problems;
    result.problems.push(...problems.map((problem) => problemAt(path, problem)));
    return undefined;
  }
}
