// As much of boardgame.io as the baselines use. It is no dependency of the workspace, so its own
// types are not at hand.
import { createRequire } from "node:module";

/** Its random plugin. */
export interface Chance {
  Die(sides: number): number;
  Shuffle<Item>(items: Item[]): Item[];
}

/** What a move is given. */
export interface Context<State> {
  readonly G: State;
  readonly random: Chance;
}

/** A game on a local client. */
export interface Client<State> {
  readonly moves: Readonly<Record<string, (...args: number[]) => void>>;
  getState(): { readonly G: State; readonly ctx: { readonly gameover?: unknown } };
}

/** A game's definition. */
export interface Definition<State> {
  readonly setup: (context: { readonly random: Chance }) => State;
  readonly moves: Readonly<Record<string, (context: Context<State>, ...args: number[]) => unknown>>;
  readonly endIf: (context: Context<State>) => unknown;
}

/** Loads boardgame.io in production mode, and returns a maker of games with no debug panel or undo. */
export function boardgame<State>(
  game: Definition<State>,
  numPlayers: number,
): (seed: number) => Client<State> {
  process.env.NODE_ENV = "production";
  const peer = createRequire(new URL("../peers/package.json", import.meta.url));
  const { Client: makeClient } = peer("boardgame.io/client") as {
    Client: (options: object) => Client<State>;
  };
  return (seed) =>
    makeClient({ game: { ...game, seed, disableUndo: true }, numPlayers, debug: false });
}
