import { warn } from "../shell/notices.js";
import { replaceSheet } from "./draft.js";
import { takeRoster } from "./roster-file.js";
import { looksLikeRules, takeRules } from "./rules-file.js";
import { readPortrait } from "./upload.js";

/** Makes a picture the portrait of the character in a place. Rejects with `invalid-image`. */
export async function takePortrait(file: File, place: number): Promise<void> {
  const image = await readPortrait(file);
  replaceSheet(place, { image }, { en: "A new portrait.", es: "Retrato nuevo." });
}

/** Takes a dropped file: a picture for the character under it, rules as rules, and anything else as a roster. */
export async function takeDroppedFile(file: File, target: Element): Promise<void> {
  if (!file.type.startsWith("image/"))
    return (await looksLikeRules(file)) ? takeRules(file) : takeRoster(file);
  const sheet = target.closest<HTMLElement>("[data-place]");
  if (sheet) return takePortrait(file, Number(sheet.dataset.place));
  warn({
    en: "To make a picture a portrait, drop it on a character, under Characters.",
    es: "Para usar una imagen como retrato, suéltala sobre un personaje, en Personajes.",
  });
}
