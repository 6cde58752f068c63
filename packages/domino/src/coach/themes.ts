import type { Localized } from "@tartaria/core";

/** The ideas that puzzles and lessons teach, from the first to learn to the last. */
export const THEMES = ["way-out", "double", "passes", "partner", "counting", "block"] as const;

/** One of {@link THEMES}. */
export type Theme = (typeof THEMES)[number];

/** What each theme is called. */
export const themeNames: Readonly<Record<Theme, Localized>> = {
  "way-out": { en: "Keeping a way out", es: "Guardarse una salida" },
  double: { en: "Shedding a double", es: "Soltar un doble" },
  passes: { en: "Reading a pass", es: "Leer un pase" },
  partner: { en: "Helping a partner", es: "Ayudar a la pareja" },
  counting: { en: "Counting a suit", es: "Contar un palo" },
  block: { en: "Blocking to win", es: "Trancar para ganar" },
};
