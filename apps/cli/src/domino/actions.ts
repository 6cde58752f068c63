import { type LegalAction, tileName } from "@tartaria/domino";
import type { Io } from "../io/io.js";

/** An action in a few words, apart from any table. */
export function nameAction(io: Io, action: LegalAction): string {
  if (!("tile" in action)) return io.say({ en: "keep the rest", es: "guardar el resto" });
  const tile = tileName(action.tile);
  if (action.type === "discard") return io.say({ en: `discard ${tile}`, es: `descartar ${tile}` });
  const { head, face } = action;
  if (face === null) return tile;
  const laid = head === face ? tile : `${tile} (${head})`;
  return io.say({ en: `${laid} on the ${face}`, es: `${laid} en el ${face}` });
}
