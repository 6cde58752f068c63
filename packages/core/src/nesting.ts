import { TartariaError } from "./errors.js";

// Much deeper, a value could overflow the stack of whatever walks or writes it.
const DEEPEST_JSON = 100;

/**
 * Throws `too-large` for a text that nests too deeply. It goes before the parser, which would fill
 * the heap with a long run of brackets, and so it passes over strings and comments itself.
 */
export function checkNesting(text: string): void {
  const signs = /[[\]{}"']|\/[/*]/g;
  let depth = 0;
  while (signs.test(text)) {
    const after = signs.lastIndex;
    const sign = text.charAt(after - 1);
    if (sign === "]" || sign === "}") depth--;
    else if (sign !== "[" && sign !== "{") signs.lastIndex = skip(text, sign, after);
    else if (++depth > DEEPEST_JSON) throw tooDeep(placeOf(text, after - 1));
    // The parser will stop here, with a better message.
    if (depth < 0) return;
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
export function placeOf(text: string, index: number): { line: number; column: number } {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < index; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return { line, column: index - start + 1 };
}

// The index after the string or the comment whose opening ends with this sign.
function skip(text: string, sign: string, from: number): number {
  if (sign === "*" || sign === "/") {
    const end = sign === "*" ? /\*\//g : /[\n\r\u2028\u2029]/g;
    end.lastIndex = from;
    return end.test(text) ? end.lastIndex : text.length;
  }
  for (let end = text.indexOf(sign, from); end >= 0; end = text.indexOf(sign, end + 1)) {
    let escapes = 0;
    while (text[end - escapes - 1] === "\\") escapes++;
    if (escapes % 2 === 0) return end + 1;
  }
  return text.length;
}

function tooDeep(place: { readonly line: number; readonly column: number }): TartariaError {
  const summary = { en: "The JSON nests too deeply.", es: "El JSON tiene demasiados niveles." };
  const message = {
    en: `lists and objects may nest ${DEEPEST_JSON} levels deep`,
    es: `las listas y los objetos pueden tener hasta ${DEEPEST_JSON} niveles`,
  };
  return new TartariaError("too-large", summary, [{ ...place, message }]);
}
