import { signal } from "@preact/signals";
import { LANGUAGES, type Language, type Localized, pickLanguage } from "@tartaria/core";
import { readStored, store } from "./storage.js";

const chosen = LANGUAGES.find((known) => known === readStored("language"));
const spoken = navigator.languages.find((locale) => locale.startsWith(pickLanguage(locale)));

/** The player's language. A component that reads it, through any function here, follows the switch. */
export const language = signal<Language>(chosen ?? pickLanguage(spoken));

/** Switches the language, and remembers the choice. */
export function setLanguage(next: Language): void {
  language.value = next;
  store("language", next);
}

/** A text in the player's language. */
export function say(text: Localized): string {
  return text[language.value];
}

/** A number as the player's language writes it, with at most so many decimals. */
export function figure(value: number, decimals = 0): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: decimals });
}

/** A share from 0 to 1 as a percentage. */
export function percent(share: number, decimals = 0): string {
  return share.toLocaleString(language.value, {
    style: "percent",
    minimumFractionDigits: decimals,
  });
}
