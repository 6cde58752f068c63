import { quote, TartariaError } from "@tartaria/core";
import type { OnlineGame } from "./online-game.js";

const GAMES = new Map<string, () => Promise<{ readonly GAME: OnlineGame }>>([
  ["domino", () => import("./domino.js")],
  ["combat", () => import("./combat.js")],
]);

/** Loads the game that a table plays. Rejects with `unknown-game`. */
export async function loadOnlineGame(name: string): Promise<OnlineGame> {
  const load = GAMES.get(name);
  if (load) return (await load()).GAME;
  throw new TartariaError("unknown-game", {
    en: `This table plays ${quote(name)}, which this version cannot show.`,
    es: `En esta mesa se juega a ${quote(name)}, que esta versión no sabe mostrar.`,
  });
}

/** Players may call the card game's strongest bot just `bot`. */
export function botName(typed: string): string {
  return typed === "bot" ? "expert" : typed;
}
