/**
 * What the site also shows away from the domino table: a tile's picture, a seat's side, the latest news, and how to play.
 *
 * @module @tartaria/element-kit/domino
 */
export { HowToPlay } from "./domino/how-to-play.js";
export { NewsLine } from "./domino/news.js";
export { teamOf, teamStyle } from "./domino/teams.js";
export { colourOf, Numerals, suitsNumerals, TilePicture, TileShape } from "./domino/tile.js";
