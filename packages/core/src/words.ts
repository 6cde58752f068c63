import type { Language } from "./language.js";

/** The locale whose grammar each language follows. British English has no comma before "and". */
const LOCALES: Readonly<Record<Language, string>> = { en: "en-GB", es: "es" };

// An `Intl` object is slow to construct, so each is made when it is first needed, and kept.
const pluralRules = new Map<Language, Intl.PluralRules>();
const listFormats = new Map<string, Intl.ListFormat>();

/**
 * The form of a word or phrase that goes with a count. The count itself is not added.
 *
 * @example
 * ```ts
 * plural(3, "en", { one: "round", other: "rounds" }); // "rounds"
 * ```
 */
export function plural(
  count: number,
  language: Language,
  forms: { readonly one: string; readonly other: string },
): string {
  const rules = pluralRules.get(language) ?? new Intl.PluralRules(LOCALES[language]);
  pluralRules.set(language, rules);
  return rules.select(count) === "one" ? forms.one : forms.other;
}

/**
 * Items joined as a sentence lists them: "Ana, Luis and Max", or "Ana, Luis o Max".
 *
 * The first list that a process makes takes some milliseconds, while `Intl` loads its locales.
 */
export function listOf(
  items: Iterable<string>,
  language: Language,
  type: "and" | "or" = "and",
): string {
  const key = `${language} ${type}`;
  const format =
    listFormats.get(key) ??
    new Intl.ListFormat(LOCALES[language], {
      type: type === "and" ? "conjunction" : "disjunction",
    });
  listFormats.set(key, format);
  return format.format(items);
}
