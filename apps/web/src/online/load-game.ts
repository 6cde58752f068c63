import { useAwaited } from "@tartaria/element-kit";
import { findGame } from "../games.js";
import type { OnlineGame } from "./online-game.js";

/** Loads a game's part of the online pages. A game of the server's plugins gets a plain one. */
export async function loadOnlineGame(name: string): Promise<OnlineGame> {
  if (!findGame(name)?.hasTable) return (await import("./plain.js")).plainGame(name);
  const own: { GAME: OnlineGame } = await import(`../${name}/online.tsx`);
  return own.GAME;
}

/** That part, once it has loaded. */
export function useOnlineGame(name: string): OnlineGame | undefined {
  return useAwaited(() => loadOnlineGame(name), [name]);
}
