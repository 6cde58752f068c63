/**
 * What the site also shows away from the domino table: a tile's picture, a seat's side, and the latest news.
 *
 * @module @tartaria/element-kit/domino
 */
export { NewsLine } from "./domino/news.js";
export { teamOf } from "./domino/teams.js";
export { colourOf, Numerals, suitsNumerals, TilePicture, TileShape } from "./domino/tile.js";
