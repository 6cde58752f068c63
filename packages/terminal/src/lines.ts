import { decodeText, TartariaError } from "@tartaria/core";

const LONGEST_LINE = 1_048_576;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/**
 * The lines of a stream, each as soon as it ends, with any line end. Unlike `readline`, it bounds
 * a line's length and reads Windows-1252 too.
 */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let held: Uint8Array[] = [];
  let heldSize = 0;
  let previous = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let place = 0; place < chunk.length; place++) {
      const byte = chunk[place] ?? 0;
      const completesPair = byte === LINE_FEED && previous === CARRIAGE_RETURN;
      previous = byte;
      if (byte !== LINE_FEED && byte !== CARRIAGE_RETURN) continue;
      if (!completesPair) yield decodeText(Buffer.concat([...held, chunk.subarray(start, place)]));
      [held, heldSize, start] = [[], 0, place + 1];
    }
    held.push(chunk.subarray(start));
    heldSize += chunk.length - start;
    if (heldSize > LONGEST_LINE) {
      throw new TartariaError("too-large", {
        en: "A line of the input is longer than the limit of 1 MB.",
        es: "Una línea de la entrada supera el límite de 1 MB.",
      });
    }
  }
  if (heldSize > 0) yield decodeText(Buffer.concat(held));
}
