import { oneOf } from "./allowed.js";
import { expected } from "./causes.js";
import { isObject } from "./data.js";
import { ErrorKind } from "./error-kind.js";
import { TartariaError } from "./errors.js";
import { LANGUAGES, type Language, type Localized } from "./language.js";
import { quote } from "./quote.js";

const INVALID_OPTION = /* @__PURE__ */ new ErrorKind("invalid-option", {
  en: "An option is not valid.",
  es: "Una opción no es válida.",
});

/** An `invalid-option` error: what an option may be, and what it was. */
export function badOption(path: string, allowed: Localized, found: unknown): TartariaError {
  return INVALID_OPTION.expected(path, allowed, found);
}

/** Throws `invalid-option` for a field that is not known, which would else be passed over in silence. */
export function checkOptions(options: unknown, known: readonly string[], path = "options"): void {
  const stray = isObject(options) ? Object.keys(options).find((key) => !known.includes(key)) : null;
  if (stray === undefined) return;
  const list = known.join(", ");
  const allowed = { en: `an object with any of: ${list}`, es: `un objeto con campos de: ${list}` };
  throw badOption(path, allowed, stray ?? options);
}

/** Throws `invalid-option` for a language that nothing is written in. */
export function checkLanguage(language: Language): void {
  if (!LANGUAGES.includes(language)) throw badOption("language", oneOf(LANGUAGES), language);
}

/** The `invalid-extension` error, for a user's own function that broke its contract. */
export function badExtension(name: string, allowed: Localized, found: unknown): TartariaError {
  const summary = {
    en: "A function of the extensions gave a result that is not valid.",
    es: "Una función de las extensiones dio un resultado que no es válido.",
  };
  const cause = expected(allowed, found);
  const message = {
    ...cause.message,
    es: `devolvió ${quote(found)}, y debe devolver ${allowed.es}`,
  };
  return new TartariaError("invalid-extension", summary, [{ path: name, ...cause, message }]);
}
