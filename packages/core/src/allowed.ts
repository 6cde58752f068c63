// The words for what a field may hold, where many fields may hold the same.
import type { Localized } from "./language.js";

/** A value of each of JavaScript's kinds. */
export const ANY = {
  text: { en: "a text", es: "un texto" },
  number: { en: "a number", es: "un número" },
  list: { en: "a list", es: "una lista" },
  object: { en: "an object", es: "un objeto" },
  function: { en: "a function", es: "una función" },
} as const;

/** One of some names. */
export function oneOf(names: readonly string[]): Localized {
  return { en: `one of: ${names.join(", ")}`, es: `uno de estos: ${names.join(", ")}` };
}

/** A whole number in a range, which may have no top. */
export function wholeNumber(least: number, most?: number): Localized {
  return most === undefined
    ? { en: `a whole number from ${least}`, es: `un número entero desde ${least}` }
    : {
        en: `a whole number from ${least} to ${most}`,
        es: `un número entero de ${least} a ${most}`,
      };
}
