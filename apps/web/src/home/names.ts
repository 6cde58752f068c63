import type { Localized } from "@tartaria/core";

/** What the home page calls the adventure. The header's link says the same. */
export const ADVENTURE_NAME: Localized = { en: "Max's journey", es: "El viaje de Max" };
