import { atLine, decodeText, parseJson, TartariaError } from "@tartaria/core";
import { collect, streamFile } from "./files.js";
import { readLines } from "./lines.js";

/** A value of a JSON Lines file. */
export interface JsonEntry {
  /** Its line; or its place from 1, in a file that is one JSON document. */
  readonly line: number;
  /** Throws `invalid-json`. */
  readonly read: () => unknown;
}

/** What can only be read whole may be this many megabytes. */
const WHOLE_LIMIT = 64;

/** The lines of a text file, or of stdin as they come. UTF-16 is read whole first. */
export async function* fileLines(path: string): AsyncGenerator<string> {
  const chunks = streamFile(path);
  const first = await chunks.next();
  if (first.done) return;
  const all = prepend(first.value, chunks);
  if (!first.value.subarray(0, 8).includes(0)) yield* readLines(all);
  else yield* decodeText(await collect(all, WHOLE_LIMIT)).split(/\r\n?|\n/);
}

/** The values of a JSON Lines file. One that was saved as a list or indented is read too. */
export async function* jsonEntries(path: string): AsyncGenerator<JsonEntry> {
  const lines = fileLines(path);
  let number = 0;
  let seen = false;
  for await (const text of lines) {
    const line = ++number;
    if (/^\s*(\/\/|$)/.test(text)) continue;
    if (!seen && /^\s*(\[|\{\s*$)/.test(text)) {
      return yield* documentEntries(prepend("\n".repeat(line - 1) + text, lines));
    }
    seen = true;
    yield { line, read: () => atLine(line, () => parseJson(text)) };
  }
  if (seen) return;
  throw new TartariaError("empty-file", { en: "It is empty.", es: "Está vacío." });
}

async function* documentEntries(lines: AsyncIterable<string>): AsyncGenerator<JsonEntry> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const line of lines) yield Buffer.from(`${line}\n`);
  }
  const values = [parseJson(await collect(bytes(), WHOLE_LIMIT))].flat();
  yield* values.map((value, index) => ({ line: index + 1, read: () => value }));
}

async function* prepend<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}
