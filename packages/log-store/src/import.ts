import {
  atLine,
  because,
  decodeText,
  isTartariaError,
  type Problem,
  parseJson,
  problemsOf,
} from "@tartaria/core";
import { problemAt } from "@tartaria/core/engine";
import { isNewer, isRecord, type LogRecord, parseRecord, serializeRecord } from "./record.js";
import type { LogStore } from "./store.js";

const MOST_DESCRIBED = 5;
/** The longest that an import keeps timers and signals waiting. */
const TIME_SLICE_MS = 50;

/** What an import did. */
export interface ImportResult {
  /** Records that were new, or later than the store's of the same id. */
  readonly added: number;
  /** Records that the store had already, by id. */
  readonly present: number;
  /** Records in a newer format, which were left out. */
  readonly newer: number;
  /** What is wrong with the rest, which were left out. After the first few, they are only counted. */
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
    return [...lines].map(([number, line]) => atLine(number, () => parseJson(line)));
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

/**
 * Appends the records that a store lacks, or has only as they stood earlier. A bad record is reported
 * and stops no other, and running the same import again adds nothing twice. It lets the event loop run.
 */
export async function importRecords(
  store: LogStore,
  inputs: AsyncIterable<unknown> | Iterable<unknown>,
): Promise<ImportResult> {
  const times = new Map<string, string>();
  let latest: string | undefined;
  const note = ({ id, time }: LogRecord): void => {
    times.set(id, time);
    if (latest === undefined || time > latest) latest = time;
  };
  for await (const record of store.read({ order: "newest" })) note(record);

  const counts = { added: 0, present: 0, newer: 0 };
  const refusals = new Refusals();
  let [index, sliceStart] = [0, Date.now()];
  for await (const input of inputs) {
    const record = isNewer(input) ? undefined : refusals.check(input, index);
    index++;
    if (isNewer(input)) counts.newer++;
    else if (record && record.time <= (times.get(record.id) ?? "")) counts.present++;
    else if (record) {
      await store.append(record, { latest });
      note(record);
      counts.added++;
    }
    if (Math.abs(Date.now() - sliceStart) >= TIME_SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = Date.now();
    }
  }
  return { ...counts, problems: refusals.problems };
}

/** Checks entries, and describes the first few that are bad. The rest are only counted. */
class Refusals {
  private readonly described: Problem[] = [];
  private count = 0;

  get problems(): Problem[] {
    const more = this.count - MOST_DESCRIBED;
    const cause = because("more-entries", {
      en: "more such entries: {count}",
      es: "más entradas así: {count}",
      values: { count: more },
    });
    return more > 0 ? [...this.described, cause] : this.described;
  }

  /** The entry as a record, if it is one. */
  check(input: unknown, index: number): LogRecord | undefined {
    if (this.count >= MOST_DESCRIBED && !isRecord(input)) {
      this.count++;
      return undefined;
    }
    try {
      const record = parseRecord(input);
      serializeRecord(record);
      return record;
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      if (this.count++ < MOST_DESCRIBED) {
        this.described.push(
          ...problemsOf(error).map((problem) => problemAt(`[${index}]`, problem)),
        );
      }
      return undefined;
    }
  }
}
