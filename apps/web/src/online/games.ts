import { type Localized, quote, TartariaError } from "@tartaria/core";
import { useEffect, useState } from "preact/hooks";
import { notifyError } from "../shell/notices.js";
import type { OnlineGame } from "./online-game.js";

/** The games that can be played online. */
export const GAME_NAMES: ReadonlyMap<string, Localized> = new Map([
  ["domino", { en: "Dominoes", es: "Dominó" }],
  ["combat", { en: "The Iron Throne", es: "El Trono de Hierro" }],
]);

/** Loads a game's part of the online pages. Rejects with `unknown-game`. */
export async function loadOnlineGame(name: string): Promise<OnlineGame> {
  if (name === "domino") return (await import("./domino.js")).GAME as OnlineGame;
  if (name === "combat") return (await import("./combat.js")).GAME as OnlineGame;
  throw new TartariaError("unknown-game", {
    en: `This table plays ${quote(name)}, which this site cannot show.`,
    es: `En esta mesa se juega a ${quote(name)}, que este sitio no sabe mostrar.`,
  });
}

/** That part, once it has loaded. */
export function useOnlineGame(name: string): OnlineGame | undefined {
  const [loaded, setLoaded] = useState<{ name: string; game: OnlineGame }>();
  useEffect(() => {
    loadOnlineGame(name).then((game) => setLoaded({ name, game }), notifyError);
  }, [name]);
  return loaded?.name === name ? loaded.game : undefined;
}
