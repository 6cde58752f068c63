import type { Localized } from "@tartaria/core";
import { type LegalAction, tileName } from "@tartaria/domino";

/** An action in a few words, apart from any table. */
export function nameAction(action: LegalAction): Localized {
  if (!("tile" in action)) return { en: "keep the rest", es: "guardar el resto" };
  const tile = tileName(action.tile);
  if (action.type === "discard") return { en: `discard ${tile}`, es: `descartar ${tile}` };
  const { head, face } = action;
  if (face === null) return { en: tile, es: tile };
  const laid = head === face ? tile : `${tile} (${head})`;
  return { en: `${laid} on the ${face}`, es: `${laid} en el ${face}` };
}
