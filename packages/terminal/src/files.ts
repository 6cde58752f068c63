import { createReadStream, existsSync } from "node:fs";
import { describeSystemError, isTartariaError, TartariaError } from "@tartaria/core";

const MEGABYTE = 1_048_576;

/** Whether an argument means a file. A bare word that is no file means a preset or a game's id. */
export function namesFile(argument: string): boolean {
  return !/^\w[\w-]*$/.test(argument) || existsSync(argument);
}

/** The bytes of a file that the user named, or of stdin for `-`. Throws `unreadable-file`. */
export async function* streamFile(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const cause = describeSystemError(error);
    throw new TartariaError("unreadable-file", {
      en: `Could not read it: ${cause.en}.`,
      es: `No se pudo leer: ${cause.es}.`,
    });
  }
}

/** Reads and parses a whole file, and names it in any error. It reads no more than the limit. */
export function parseFile<Value>(
  path: string,
  megabytes: number,
  parse: (content: Uint8Array) => Value | Promise<Value>,
): Promise<Value> {
  return aboutFile(path, async () => parse(await collect(streamFile(path), megabytes)));
}

/** All of a stream's bytes. Throws `too-large` as soon as they pass the limit. */
export async function collect(
  stream: AsyncIterable<Uint8Array>,
  megabytes: number,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size <= megabytes * MEGABYTE) continue;
    throw new TartariaError("too-large", {
      en: `It is larger than the limit of ${megabytes} MB.`,
      es: `Supera el límite de ${megabytes} MB.`,
    });
  }
  return Buffer.concat(chunks);
}

/** Does some work, and puts a file's name before any foreseen error that comes of it. */
export async function aboutFile<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!isTartariaError(error) || /^(log|output|worker|write)-/.test(error.code)) throw error;
    const { en, es } = error.summary;
    const summary = { en: `${fileName(path)}: ${en}`, es: `${fileName(path)}: ${es}` };
    throw new TartariaError(error.code, summary, error.problems);
  }
}

/** What to call a file in a message. */
export function fileName(path: string): string {
  return path === "-" ? "stdin" : path;
}
