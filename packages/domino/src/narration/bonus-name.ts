import type { Language, Localized } from "@tartaria/core";

const NAMES = new Map<string, Localized>([
  ["early-hand", { en: "Early hand", es: "Premio de mano" }],
  ["capicu", { en: "Capicú", es: "Capicú" }],
  ["capicua", { en: "Capicúa", es: "Capicúa" }],
]);

/** What players call a bonus, given its name in the rules: `pase-corrido` is "Pase corrido". */
export function bonusName(name: string, language: Language = "en"): string {
  const words = name.replace(/[-_]/g, " ");
  return NAMES.get(name)?.[language] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
