import { decodeText, isTartariaError, type Problem, parseJson } from "@tartaria/core";
import { problemAt } from "@tartaria/core/engine";
import { type LogRecord, parseRecord } from "./record.js";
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
  const lines = text.split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim() !== "");
  const isRecord = (line: string): boolean => line.startsWith("{") && line.trimEnd().endsWith("}");
  if (filled.length > 0 && filled.every(isRecord)) {
    return lines.flatMap((line, index) => (line.trim() === "" ? [] : [parseLine(line, index + 1)]));
  }
  const value = parseJson(text);
  return Array.isArray(value) ? value : [value];
}

/** One line of a file as JSON. An error names the line as the file numbers it. */
export function parseLine(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseJson("\n".repeat(line - 1) + text);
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
    return parseRecord(input);
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    if (error.code === "newer-format") result.newer++;
    result.problems.push(...error.problems.map((problem) => problemAt(path, problem)));
    return undefined;
  }
}
