import { quote, TartariaError } from "@tartaria/core";

/** What an app can do with any game's replay, without knowing the game. */
export interface GameKit {
  /** Runs a replay through its engine, and throws unless it leads to its recorded outcome. */
  readonly replay: (
    replay: unknown,
    extensions?: object,
  ) => { readonly events: readonly unknown[] };
}

const GAMES: ReadonlyMap<string, () => Promise<GameKit>> = new Map([
  ["combat", (): Promise<GameKit> => import("@tartaria/combat")],
  ["domino", (): Promise<GameKit> => import("@tartaria/domino")],
  ["adventure", (): Promise<GameKit> => import("@tartaria/adventure")],
]);

/** Loads the engine that a record or a replay names. Rejects with `unknown-game`. */
export async function loadGame(name: string): Promise<GameKit> {
  const load = GAMES.get(name);
  if (load) return load();
  const known = [...GAMES.keys()].join(", ");
  throw new TartariaError("unknown-game", {
    en: `This version has no game called ${quote(name)}. It has: ${known}.`,
    es: `Esta versión no tiene el juego ${quote(name)}. Tiene: ${known}.`,
  });
}
