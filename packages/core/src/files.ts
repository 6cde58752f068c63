import JSON5 from "json5";
import { because, type Cause } from "./causes.js";
import { fieldsOf } from "./data.js";
import { decodeText } from "./encodings.js";
import { ErrorKind } from "./error-kind.js";
import { checkNesting } from "./nesting.js";
import { printable, quote } from "./quote.js";

// The lenient parser takes some 30 bytes for each character of a long string.
const LONGEST_LENIENT = 8 * 1024 * 1024;
const INVALID_JSON = /* @__PURE__ */ new ErrorKind("invalid-json", {
  en: "This is not valid JSON.",
  es: "Esto no es JSON válido.",
});

/**
 * Reads JSON as people write it: in any encoding of {@link decodeText}, and up to 8 MB with comments
 * and trailing commas. Throws `invalid-json`, up to that size with the line and column, or `too-large`
 * for more than 100 levels of nesting or 5 million lists and objects.
 */
export function parseJson(content: string | Uint8Array): unknown {
  const text = decodeText(content);
  checkNesting(text);
  try {
    // What programs write is strict, and may be large. JSON5 would take 25 times as long over it.
    return JSON.parse(text);
  } catch {
    if (text.length <= LONGEST_LENIENT) return parseLeniently(text.replace(/\r\n?/g, "\n"));
    throw INVALID_JSON.because("", "damaged-json", {
      en: "it is cut short or damaged; above 8 MB, comments and trailing commas are not read",
      es: "está cortado o dañado; con más de 8 MB no se leen comentarios ni comas finales",
    });
  }
}

function parseLeniently(text: string): unknown {
  try {
    // JSON5 would complain of a bare line separator on the console.
    return JSON5.parse(text.replace(/[\u2028\u2029]/g, printable));
  } catch (error) {
    const { lineNumber = 1, columnNumber } = fieldsOf(error);
    const [line, column] = [Number(lineNumber), Number(columnNumber) || 1];
    const lines = text.split("\n", line + 1);
    const rest = lines[line - 1]?.slice(column - 1) ?? "";
    const cause = rest === "" && lines.length === line ? earlyEnd() : unexpectedText(rest);
    throw INVALID_JSON.with([{ line, column, ...cause }]);
  }
}

/** The cause for a text that is cut short. */
export function earlyEnd(): Cause {
  return because("early-end", {
    en: "the text ends too soon",
    es: "el texto termina antes de tiempo",
  });
}

function unexpectedText(rest: string): Cause {
  return because("unexpected-text", {
    en: "unexpected {found}; look for a missing comma, quote or bracket before it",
    es: "no se esperaba {found}; busca antes una coma, comilla o llave que falte",
    values: { found: quote(rest) },
  });
}
