import type { Localized } from "@tartaria/core";

/** All that players can say to each other. Each reader sees it in their own language. */
export const PHRASES = {
  hello: { en: "Hello!", es: "¡Hola!" },
  "good-luck": { en: "Good luck!", es: "¡Suerte!" },
  "one-moment": { en: "One moment.", es: "Un momento." },
  "well-played": { en: "Well played!", es: "¡Bien jugado!" },
  thanks: { en: "Thanks!", es: "¡Gracias!" },
  goodbye: { en: "I have to go. Goodbye!", es: "Me tengo que ir. ¡Adiós!" },
} as const satisfies Record<string, Localized>;

/** The name of one of {@link PHRASES}. */
export type Phrase = keyof typeof PHRASES;
