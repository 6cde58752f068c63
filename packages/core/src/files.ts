import JSON5 from "json5";
import { isObject } from "./data.js";
import { TartariaError } from "./errors.js";
import { checkNesting, placeOf } from "./nesting.js";
import { printable, quote } from "./quote.js";

// The lenient parser takes some 30 bytes for each character of a long string.
const LONGEST_LENIENT = 8 * 1024 * 1024;
const INVALID = { en: "This is not valid JSON.", es: "Esto no es JSON válido." };

/**
 * The text of a file, however it was saved: UTF-8 or UTF-16 with or without a byte-order mark, or
 * else Windows-1252. A string is returned without its mark.
 */
export function decodeText(content: string | Uint8Array): string {
  return (typeof content === "string" ? content : decodeBytes(content)).replace(/^\ufeff+/, "");
}

/**
 * Reads JSON as people write it: in any encoding of {@link decodeText}, and up to 8 MB with comments
 * and trailing commas. Throws `invalid-json` with the line and column, or `too-large` for more than
 * 100 levels of nesting or 5 million lists and objects.
 */
export function parseJson(content: string | Uint8Array): unknown {
  const text = decodeText(content);
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.length > LONGEST_LENIENT) throw notStrictJson(text, error);
    // The lenient parser is slower, and is the only one that gives a place in every runtime.
    return parseLeniently(text.replace(/\r\n?/g, "\n"));
  }
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    // Without `stream`, some versions of Node decode this as Latin-1 and lose € ’ “ ” Š.
    return new TextDecoder("windows-1252").decode(bytes.subarray(hasMark ? 3 : 0), {
      stream: true,
    });
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, the zero halves of ASCII characters give it away.
  const start = bytes.subarray(0, 512);
  const even = start.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = start.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (Math.abs(even - odd) <= start.length / 4) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function notStrictJson(text: string, error: unknown): TartariaError {
  const index = /position (\d+)/.exec(String(error))?.[1];
  const message = {
    en: "it is cut short or damaged; above 8 MB, comments and trailing commas are not read",
    es: "está cortado o dañado; con más de 8 MB no se leen comentarios ni comas finales",
  };
  const place = index === undefined ? {} : placeOf(text, Number(index));
  return new TartariaError("invalid-json", INVALID, [{ ...place, message }]);
}

function parseLeniently(text: string): unknown {
  try {
    // JSON5 would complain of a bare line separator on the console.
    return JSON5.parse(text.replace(/[\u2028\u2029]/g, printable));
  } catch (error) {
    const place = isObject(error) ? error : {};
    const line = Number(place.lineNumber ?? 1);
    const column = Math.max(1, Number(place.columnNumber ?? 1));
    const rest = quote(text.split("\n", line)[line - 1]?.slice(column - 1) ?? "");
    const message = String(error).includes("end of input")
      ? { en: "the text ends too soon", es: "el texto termina antes de tiempo" }
      : {
          en: `unexpected ${rest}; look for a missing comma, quote or bracket before it`,
          es: `no se esperaba ${rest}; busca antes una coma, comilla o llave que falte`,
        };
    throw new TartariaError("invalid-json", INVALID, [{ line, column, message }]);
  }
}
