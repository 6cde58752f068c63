import type { Localized } from "@tartaria/core";

/** A place to save in. `previous` holds the last autosave that another game replaced. */
export type Slot = "auto" | "previous" | "1" | "2" | "3";

/** The places to save in. */
export const SLOTS: readonly Slot[] = ["auto", "previous", "1", "2", "3"];

/** What a slot is called. */
export function slotName(slot: Slot): Localized {
  if (slot === "auto") return { en: "Autosave", es: "Autoguardado" };
  if (slot === "previous") return { en: "Replaced game", es: "Partida sustituida" };
  return { en: `Slot ${slot}`, es: `Ranura ${slot}` };
}
