/**
 * The Iron Throne for a web page. Importing this defines its elements. On a server it does nothing.
 *
 * @module @tartaria/combat-board
 */
export * from "./art.js";
export * from "./board.js";
export * from "./odds.js";
