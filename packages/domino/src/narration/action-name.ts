import type { Language } from "@tartaria/core";
import type { LegalAction } from "../match/actions.js";
import type { Face } from "../tiles/faces.js";
import { tileName } from "../tiles/tile.js";
import { PHRASES } from "./phrases.js";

/**
 * An action in a few words, such as `[1|2] on the 2`.
 *
 * @param action - As `legal` lists it.
 * @param language - The language to name it in.
 * @param faces - The faces that are open before it. With them, a double's or an arm's face is named
 * as such wherever another of the same value is open, so that two different plays never share a name.
 * @param players - The seats' names, for the owners of trains.
 */
export function actionName(
  action: LegalAction,
  language: Language = "en",
  faces: readonly Face[] = [],
  players: readonly string[] = [],
): string {
  if (!("tile" in action)) return { en: "keep the rest", es: "guardar el resto" }[language];
  const tile = tileName(action.tile);
  if (action.type === "discard")
    return { en: `discard ${tile}`, es: `descartar ${tile}` }[language];
  const { head, face, index } = action;
  if (face === null) return tile;
  const laid = head === face ? tile : `${tile} (${head})`;
  const owner = faces[index ?? -1]?.owner;
  if (owner !== undefined) {
    const { sharedTrain, trainOf } = PHRASES[language];
    const train = owner === null ? sharedTrain : trainOf(players[owner] ?? `P${owner + 1}`);
    return `${laid} ${{ en: "on the", es: "en el" }[language]} ${face}${train}`;
  }
  const kind = faces[index ?? -1]?.kind ?? "plain";
  const hasRival = faces.some((other) => other.value === face && other.kind !== kind);
  const places = {
    plain: { en: `on the ${face}`, es: `en el ${face}` },
    double: { en: `on the double ${face}`, es: `en el doble ${face}` },
    spinner: { en: `on the double ${face}`, es: `en el doble ${face}` },
    arm: { en: `on the arm of the double ${face}`, es: `en el brazo del doble ${face}` },
  };
  return `${laid} ${places[hasRival ? kind : "plain"][language]}`;
}
