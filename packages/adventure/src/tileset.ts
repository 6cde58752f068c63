/**
 * The picture of Tartaria's tileset, for programs that cannot read the package's `world` folder.
 *
 * @module @tartaria/adventure/tileset
 */
import { TILESET_BASE64, TILESET_LICENCE } from "./generated/tileset.js";

/** The files that go beside `tileset.tsj`, by name: its PNG, and the licence of the art in it. */
export function tilesetFiles(): Record<string, Uint8Array> {
  return {
    "tileset.png": Uint8Array.from(atob(TILESET_BASE64), (byte) => byte.charCodeAt(0)),
    "tileset-licence.txt": new TextEncoder().encode(TILESET_LICENCE),
  };
}
