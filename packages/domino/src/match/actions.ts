import { type Advance, type Localized, TartariaError } from "@tartaria/core";
import type { Tile } from "../tiles/tile.js";

/** Starts a hand with these tiles, where `advance` would shuffle. A replay records every deal so. */
export interface Deal {
  /** The kind of action. */
  readonly type: "deal";
  /** Each seat's tiles. */
  readonly hands: readonly (readonly Tile[])[];
  /** The rest, in the order of drawing; by default shuffled. */
  readonly boneyard?: readonly Tile[];
  /** Who opens; by default, whom the rules say. */
  readonly leader?: number;
}

/** Lays a tile. */
export interface PlayTile {
  /** The kind of action. */
  readonly type: "play";
  /** One of the player's tiles. */
  readonly tile: Tile;
  /** The value of the face to cover; null on an empty table. */
  readonly face: number | null;
  /** The head that covers it. It may be left out if only one fits. */
  readonly head?: number;
  /** Which of the open faces. By default the one of that value that scores most, then the oldest. */
  readonly index?: number | null;
}

/** A play with nothing left to a default, as `legal` lists it. */
export type LegalPlay = Required<PlayTile>;

/** Sets one tile aside in a redeal or an exchange. All go together once the most allowed is reached. */
export interface Discard {
  /** The kind of action. */
  readonly type: "discard";
  /** One of the player's tiles. */
  readonly tile: Tile;
}

/** Keeps the other tiles, once the required number has been set aside. */
export interface Keep {
  /** The kind of action. */
  readonly type: "keep";
}

/** Draws and passes are no actions: a player has no choice in them, so they follow by themselves. */
export type Action = Advance | Deal | PlayTile | Discard | Keep;

/** An action as `legal` lists it. */
export type LegalAction = Advance | LegalPlay | Discard | Keep;

/** The error for an action that the rules refuse. */
export function illegal(reason: Localized): TartariaError {
  return new TartariaError("illegal-action", reason);
}
