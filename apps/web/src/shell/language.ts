import { LANGUAGES, type Localized, pickLanguage } from "@tartaria/core";
import { remembered } from "./storage.js";

const spoken = navigator.languages.find((locale) => locale.startsWith(pickLanguage(locale)));

/** The player's language. A component that reads it, through any function here, follows the switch. */
export const language = remembered(
  "language",
  (stored) => LANGUAGES.find((known) => known === stored) ?? pickLanguage(spoken),
);

/** A text in the player's language. */
export function say(text: Localized): string {
  return text[language.value];
}

/** A number as the player's language writes it, with at most so many decimals. */
export function figure(value: number, decimals = 0): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: decimals });
}
