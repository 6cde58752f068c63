import { because } from "./causes.js";
import { TartariaError } from "./errors.js";

// Much deeper, a value could overflow the stack of whatever walks or writes it.
const DEEPEST_JSON = 100;
// Each takes some 60 bytes of heap, and as few as 3 of a file.
const MOST_CONTAINERS = 5_000_000;

/**
 * Throws `too-large` for a text with too many brackets, or too deep a nest of them. It goes before
 * the parser, which would fill the heap, and so it passes over strings and comments itself.
 */
export function checkNesting(text: string): void {
  let depth = 0;
  let containers = 0;
  // Below 0 the parser will stop, with a better message.
  for (let index = 0; index < text.length && depth >= 0; index++) {
    const sign = text[index];
    if (sign === "]" || sign === "}") depth--;
    else if (sign === "[" || sign === "{") {
      if (++depth > DEEPEST_JSON || ++containers > MOST_CONTAINERS)
        throw tooLarge(placeInText(text, index));
    } else if (sign === '"' || sign === "'") index = skipString(text, sign, index + 1) - 1;
    else if (sign === "/") index = skipComment(text, index + 1) - 1;
  }
}

/** Whether a value has no more than so many levels of lists and objects. */
export function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (levels === 0) return false;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof part === "object" && !isShallow(part, levels - 1)) return false;
  }
  return true;
}

/** The line and column, from 1, of an index into a text. */
export function placeInText(text: string, index: number): { line: number; column: number } {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < index; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: index - start + 1 };
}

// Each of these gives the index after the end. A slash that opens no comment stops the parser anyway.
function skipComment(text: string, from: number): number {
  const end = text[from] === "*" ? /\*\//g : /[\n\r\u2028\u2029]/g;
  end.lastIndex = from + 1;
  return end.test(text) ? end.lastIndex : text.length;
}

function skipString(text: string, sign: string, from: number): number {
  for (let end = text.indexOf(sign, from); end >= 0; end = text.indexOf(sign, end + 1)) {
    let escapes = 0;
    while (text[end - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return end + 1;
  }
  return text.length;
}

function tooLarge(place: { readonly line: number; readonly column: number }): TartariaError {
  const summary = { en: "The JSON is too intricate.", es: "El JSON es demasiado complejo." };
  const cause = because("too-intricate", {
    en: "it may have {containers} lists and objects, nested {levels} levels deep",
    es: "puede tener {containers} listas y objetos, en hasta {levels} niveles",
    values: { containers: MOST_CONTAINERS, levels: DEEPEST_JSON },
  });
  return new TartariaError("too-large", summary, [{ ...place, ...cause }]);
}
