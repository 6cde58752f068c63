/**
 * What the site also shows away from the domino table: a tile's picture, and a seat's side.
 *
 * @module @tartaria/element-kit/domino
 */
export { teamOf } from "./domino/teams.js";
export { colourOf, Numerals, TilePicture, TileShape } from "./domino/tile.js";
