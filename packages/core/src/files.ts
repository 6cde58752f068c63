import JSON5 from "json5";
import { because } from "./causes.js";
import { isObject } from "./data.js";
import { decodeText } from "./encodings.js";
import { TartariaError } from "./errors.js";
import { checkNesting, placeOf } from "./nesting.js";
import { printable, quote } from "./quote.js";

// The lenient parser takes some 30 bytes for each character of a long string.
const LONGEST_LENIENT = 8 * 1024 * 1024;
const INVALID = { en: "This is not valid JSON.", es: "Esto no es JSON válido." };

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

function notStrictJson(text: string, error: unknown): TartariaError {
  const index = /position (\d+)/.exec(String(error))?.[1];
  const cause = because("damaged-json", {
    en: "it is cut short or damaged; above 8 MB, comments and trailing commas are not read",
    es: "está cortado o dañado; con más de 8 MB no se leen comentarios ni comas finales",
  });
  const place = index === undefined ? {} : placeOf(text, Number(index));
  return new TartariaError("invalid-json", INVALID, [{ ...place, ...cause }]);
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
    const cause = String(error).includes("end of input")
      ? because("early-end", {
          en: "the text ends too soon",
          es: "el texto termina antes de tiempo",
        })
      : because("unexpected-text", {
          en: "unexpected {found}; look for a missing comma, quote or bracket before it",
          es: "no se esperaba {found}; busca antes una coma, comilla o llave que falte",
          values: { found: rest },
        });
    throw new TartariaError("invalid-json", INVALID, [{ line, column, ...cause }]);
  }
}
