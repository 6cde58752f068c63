// The library decodes as the Encoding Standard says. It guesses no encoding, and nor should another:
// on a file as short as a roster, the guessers misread Windows-1252, and miss Mac Roman half of the time.
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from "@exodus/bytes/encoding-browser.js";
import isUtf8 from "isutf8";
import { TartariaError } from "./errors.js";
import { quote } from "./quote.js";

/** The encodings that can be told apart with no word from the user. */
export type DetectedEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/**
 * The text of a file, however it was saved. A string is returned without its byte-order mark.
 * Throws `unknown-encoding`, or `wrong-encoding` if the bytes cannot be in the encoding given.
 *
 * @param encoding - A standard label, such as `macintosh`. By default it is the one that
 * {@link detectEncoding} gives. A file with a byte-order mark is read as its mark says.
 */
export function decodeText(content: string | Uint8Array, encoding?: string): string {
  if (typeof content === "string") return content.replace(/^\ufeff+/, "");
  const isNamed = encoding !== undefined && !getBOMEncoding(content);
  const text = legacyHookDecode(
    content,
    isNamed ? findEncoding(encoding) : detectEncoding(content),
  );
  if (!isNamed || !text.includes("\ufffd")) return decodeText(text);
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
  // In UTF-16 with no mark, one half of the first letter is zero.
  if (bytes[0] && bytes[1] === 0) return "utf-16le";
  if (bytes[0] === 0 && bytes[1]) return "utf-16be";
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

function findEncoding(label: string): string {
  // Mac Roman's usual name is not among its standard ones.
  const found = normalizeEncoding(label.replace(/^mac[-_ ]?roman$/i, "macintosh"));
  if (found) return found;
  const examples = "utf-8, windows-1252, macintosh, windows-1250, shift_jis";
  throw new TartariaError("unknown-encoding", {
    en: `There is no encoding called ${quote(label)}. Some that exist: ${examples}.`,
    es: `No hay una codificación llamada ${quote(label)}. Algunas que existen: ${examples}.`,
  });
}
