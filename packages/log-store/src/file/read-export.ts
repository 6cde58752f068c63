import { atLine, because, parseJson, TartariaError } from "@tartaria/core";
import { parseRecords } from "../import.js";
import { RECORD_LIMIT } from "../record.js";
import type { ReadOptions } from "../store.js";
import { startsFramed, unframe } from "./frame.js";

const WHOLE_FILE_LIMIT = 2 * RECORD_LIMIT;
// Written in ASCII, a record of accented text is up to three times as long.
const LONGEST_RECORD_LINE = 3 * RECORD_LIMIT + 1024;
const NEWLINE = 0x0a;
const OPENING_BRACE = 0x7b;

/**
 * The unchecked records of a JSON export or of another log's file, from a stream of its bytes.
 * A log's checksums are checked, and `onSkip` hears of its damage. Up to 64 MB an export may have
 * any form that `parseRecords` reads. A larger one is read in constant memory, and must be as it
 * was exported: UTF-8, with a record a line. Throws `invalid-json` or `too-large`.
 */
export async function* readExport(
  chunks: AsyncIterable<Uint8Array>,
  { onSkip }: Pick<ReadOptions, "onSkip"> = {},
): AsyncGenerator<unknown> {
  let held: Uint8Array[] = [];
  let heldSize = 0;
  let batch = WHOLE_FILE_LIMIT;
  let line = 0;
  let offset = 0;
  let isLog: boolean | undefined;

  function* readLine(bytes: Buffer): Generator<unknown> {
    if (isLog) {
      for (const finding of unframe(bytes)) {
        if (typeof finding === "string") onSkip?.({ reason: finding, line, offset });
        else yield finding;
      }
      return;
    }
    const text = bytes.toString().trim().replace(/,$/, "");
    if (text.startsWith("{") && text.endsWith("}")) yield atLine(line, () => parseJson(text));
    else if (!["", "[", "]"].includes(text)) throw tooLarge(line);
  }

  function* takeLines(bytes: Buffer): Generator<unknown> {
    isLog ??= startsFramed(bytes);
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      line++;
      yield* readLine(bytes.subarray(start, end));
      offset += end + 1 - start;
      start = end + 1;
    }
    held = [bytes.subarray(start)];
    heldSize = bytes.length - start;
    const longest = bytes[start] === OPENING_BRACE ? LONGEST_RECORD_LINE : RECORD_LIMIT;
    if (heldSize > longest) throw tooLarge(line + 1);
    batch = heldSize + RECORD_LIMIT / 2;
  }

  for await (const chunk of chunks) {
    held.push(chunk);
    heldSize += chunk.length;
    if (heldSize > batch) yield* takeLines(Buffer.concat(held));
  }
  const rest = Buffer.concat(held);
  if (isLog === undefined && !startsFramed(rest)) yield* parseRecords(rest);
  else yield* takeLines(Buffer.concat([rest, Buffer.of(NEWLINE)]));
}

function tooLarge(line: number): TartariaError {
  const summary = {
    en: "An export above 64 MB must have one record a line, as it was written.",
    es: "Una exportación de más de 64 MB debe tener un registro por línea, como se escribió.",
  };
  const cause = because("not-a-record", {
    en: "this is not one whole record",
    es: "esto no es un registro entero",
  });
  return new TartariaError("too-large", summary, [{ line, ...cause }]);
}
