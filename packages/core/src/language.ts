/** The languages that everything a player reads is written in. */
export const LANGUAGES = ["en", "es"] as const;

/** One of {@link LANGUAGES}. */
export type Language = (typeof LANGUAGES)[number];

/** The same text in every language. */
export type Localized = Readonly<Record<Language, string>>;

/** The language for a locale such as `es_MX.UTF-8` or `es-AR`; English for any that we lack. */
export function pickLanguage(locale: string | undefined): Language {
  const code = locale?.toLowerCase().split(/[^a-z]/)[0];
  return LANGUAGES.find((language) => language === code) ?? "en";
}

/** The words that a function gives for each language. */
export function inBoth(words: (language: Language) => string): Localized {
  return { en: words("en"), es: words("es") };
}
