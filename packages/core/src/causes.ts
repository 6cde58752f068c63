// Why something is refused, as data: programs read a code and its values, and people read the words.
import type { Language, Localized } from "./language.js";
import { quote } from "./quote.js";

/** One particular of a {@link Cause}. A user's own text is shortened and quoted, as it is shown. */
export type CauseValue = string | number | Localized;

/** What is wrong, wherever it is. It is plain JSON. */
export interface Cause {
  /** What is wrong, as a word that stays the same between releases and languages. */
  readonly code: string;
  /** Its particulars, such as what was `found`. */
  readonly values: Readonly<Record<string, CauseValue>>;
  /** The same in words, for people only. */
  readonly message: Localized;
}

/** The names that a text has between braces. */
type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;

/** A fixed text in each language, and a value for each of its blanks. */
export type Wording<Text extends string> = Record<Language, Text> &
  ([Blanks<Text>] extends [never]
    ? { readonly values?: Cause["values"] }
    : { readonly values: Cause["values"] & Record<Blanks<Text>, CauseValue> });

/**
 * A cause whose words are made from its values. A blank with no value does not compile.
 *
 * @example
 * ```ts
 * because("too-many", { en: "at most {limit}", es: "como mucho {limit}", values: { limit: 4 } });
 * ```
 */
export function because<Text extends string>(code: string, wording: Wording<Text>): Cause {
  const values: Cause["values"] = wording.values ?? {};
  const fill = (language: Language): string =>
    wording[language].replace(/\{(\w+)\}/g, (blank, name: string) => {
      const value = values[name] ?? blank;
      return typeof value === "object" ? value[language] : String(value);
    });
  return { code, values, message: { en: fill("en"), es: fill("es") } };
}

/**
 * A `missing-value` or an `invalid-value`, as in `found 11; expected a whole number from 1 to 10`.
 * In Spanish, what is allowed follows "indica", which suits any gender and number.
 */
export function expected(allowed: Localized, found: unknown): Cause {
  if (found === undefined || found === "") {
    return because("missing-value", {
      en: "missing; expected {allowed}",
      es: "falta el valor; indica {allowed}",
      values: { allowed },
    });
  }
  return because("invalid-value", {
    en: "found {found}; expected {allowed}",
    es: "el valor {found} no es válido; indica {allowed}",
    values: { found: quote(found), allowed },
  });
}

/** The cause for a field that nothing reads. */
export function unknownField(): Cause {
  return because("unknown-field", { en: "there is no such field", es: "no existe ese campo" });
}
