import type { Localized } from "@tartaria/core";
import type { Difficulty } from "../difficulty.js";
import type { Journey } from "../journey.js";

/** What each difficulty means, in a line. */
export const DIFFICULTY_NOTES: Readonly<Record<Difficulty, Localized>> = {
  story: {
    en: "More time to react, gentler hits, and a fall costs no coins.",
    es: "Más tiempo, golpes leves, y caer no cuesta monedas.",
  },
  normal: {
    en: "Fights that take some care. A fall costs coins.",
    es: "Combates que exigen cuidado. Caer cuesta monedas.",
  },
  hard: {
    en: "Shorter warnings, and every hit costs more lives.",
    es: "Avisos más breves, y cada golpe cuesta más vidas.",
  },
};

/** How hard a game is now. */
export function difficultyOf({ state }: Journey): Difficulty {
  return state.difficulty ?? "normal";
}
