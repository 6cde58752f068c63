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

/** Loads a module of boardgame.io or of one of its dependencies, in production mode. */
export function loadPeer<Module>(name: string): Module {
  process.env.NODE_ENV = "production";
  return createRequire(new URL("../peers/package.json", import.meta.url))(name);
}

/** Returns a maker of games with no debug panel or undo. */
export function boardgame<State>(
  game: Definition<State>,
  numPlayers: number,
): (seed: number) => Client<State> {
  const { Client: makeClient } = loadPeer<{ Client: (options: object) => Client<State> }>(
    "boardgame.io/client",
  );
  return (seed) =>
    makeClient({ game: { ...game, seed, disableUndo: true }, numPlayers, debug: false });
}
