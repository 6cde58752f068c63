// `TextDecoder` does the decoding. No library guesses the encoding: on a file as short as a roster,
// they misread Windows-1252 now and then, and miss Mac Roman about half of the time.
import { fieldsOf } from "./data.js";
import { TartariaError } from "./errors.js";
import { quote } from "./quote.js";

/** The encodings that can be told apart with no word from the user. */
export type DetectedEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

const UTF8_MARK = [0xef, 0xbb, 0xbf];

/**
 * The text of a file, however it was saved. A string is returned without its byte-order mark.
 * Throws `unknown-encoding`, or `wrong-encoding` if the bytes cannot be in the encoding given.
 *
 * @param encoding - A name that `TextDecoder` knows, such as `macintosh`. By default it is the one
 * that {@link detectEncoding} gives. A file with a byte-order mark is read as its mark says.
 */
export function decodeText(content: string | Uint8Array, encoding?: string): string {
  const text = typeof content === "string" ? content : decodeBytes(content, encoding);
  return text.replace(/^\ufeff+/, "");
}

/**
 * How {@link decodeText} reads some bytes by default. `windows-1252` means only that they are not
 * Unicode. It is an assumption, which the user should be told of.
 */
export function detectEncoding(bytes: Uint8Array): DetectedEncoding {
  const utf16 = markedUtf16(bytes) ?? unmarkedUtf16(bytes);
  return utf16 ?? (decodeStrictly(bytes, "utf-8") === undefined ? "windows-1252" : "utf-8");
}

function decodeBytes(bytes: Uint8Array, encoding: string | undefined): string {
  const hasUtf8Mark = UTF8_MARK.every((byte, index) => bytes[index] === byte);
  if (encoding !== undefined && !hasUtf8Mark && !markedUtf16(bytes)) {
    return decodeAs(bytes, encoding);
  }
  const utf16 = markedUtf16(bytes) ?? unmarkedUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const unmarked = bytes.subarray(hasUtf8Mark ? UTF8_MARK.length : 0);
  return decodeStrictly(bytes, "utf-8") ?? decodeAs(unmarked, encoding ?? "windows-1252");
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  // Mac Roman's usual name is not among its standard ones.
  const text = decodeStrictly(bytes, encoding.replace(/^mac[-_ ]?roman$/i, "macintosh"));
  if (text !== undefined) return text;
  throw new TartariaError("wrong-encoding", {
    en: `The text is not in the encoding ${quote(encoding)}.`,
    es: `El texto no está en la codificación ${quote(encoding)}.`,
  });
}

// Gives nothing for bytes that cannot be in that encoding.
function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Without `stream`, some versions of Node decode Windows-1252 as Latin-1 and lose € ’ “ ” Š.
    return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
  } catch (error) {
    if (fieldsOf(error).name !== "RangeError") return undefined;
    const examples = "utf-8, windows-1252, macintosh, windows-1250, shift_jis";
    throw new TartariaError("unknown-encoding", {
      en: `There is no encoding called ${quote(encoding)}. Some that exist: ${examples}.`,
      es: `No hay una codificación llamada ${quote(encoding)}. Algunas que existen: ${examples}.`,
    });
  }
}

function markedUtf16([first, second]: Uint8Array): DetectedEncoding | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

// The zero halves of ASCII characters give it away.
function unmarkedUtf16(bytes: Uint8Array): DetectedEncoding | undefined {
  const start = bytes.subarray(0, 512);
  const even = start.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = start.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (Math.abs(even - odd) <= start.length / 4) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}
