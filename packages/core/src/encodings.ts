// `TextDecoder` decodes, and `isutf8` tells Unicode from the rest. No library guesses any further: on a
// file as short as a roster, they misread Windows-1252 now and then, and miss Mac Roman half of the time.
import isUtf8 from "isutf8";
import { TartariaError } from "./errors.js";
import { quote } from "./quote.js";

/** The encodings that can be told apart with no word from the user. */
export type DetectedEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A byte-order mark, of UTF-8 or of UTF-16, as Windows-1252 reads it. */
const MARK = /^(ï»¿|ÿþ|þÿ)/;

/**
 * The text of a file, however it was saved. A string is returned without its byte-order mark.
 * Throws `unknown-encoding`, or `wrong-encoding` if the bytes cannot be in the encoding given.
 *
 * @param encoding - A standard label, such as `macintosh`. By default it is the one that
 * {@link detectEncoding} gives. A file with a byte-order mark is read as its mark says.
 */
export function decodeText(content: string | Uint8Array, encoding?: string): string {
  if (typeof content === "string") return content.replace(/^\ufeff+/, "");
  const isNamed = encoding !== undefined && !MARK.test(String.fromCharCode(...content.slice(0, 3)));
  const decoder = isNamed ? decoderFor(encoding) : new TextDecoder(detectEncoding(content));
  // Without `stream`, some versions of Node decode Windows-1252 as Latin-1 and lose € ’ “ ” Š.
  const text = decoder.decode(content, { stream: decoder.encoding === "windows-1252" });
  if (!isNamed || !text.includes("\ufffd")) return decodeText(text.replace(MARK, ""));
  throw new TartariaError("wrong-encoding", {
    en: `The text is not in the encoding ${quote(encoding)}.`,
    es: `El texto no está en la codificación ${quote(encoding)}.`,
  });
}

/**
 * How {@link decodeText} reads some bytes by default. `windows-1252` means only that they are not
 * Unicode. It is an assumption, which the user should be told of.
 */
export function detectEncoding(bytes: Uint8Array): DetectedEncoding {
  const [first, second] = bytes;
  // UTF-16 starts with its mark, or else with a letter whose other half is zero.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function decoderFor(label: string): InstanceType<typeof TextDecoder> {
  try {
    // Mac Roman's usual name is not among its standard ones.
    return new TextDecoder(label.replace(/^mac[-_ ]?roman$/i, "macintosh"));
  } catch {
    const examples = "utf-8, windows-1252, macintosh, windows-1250, shift_jis";
    throw new TartariaError("unknown-encoding", {
      en: `There is no encoding called ${quote(label)}. Some that exist: ${examples}.`,
      es: `No hay una codificación llamada ${quote(label)}. Algunas que existen: ${examples}.`,
    });
  }
}
