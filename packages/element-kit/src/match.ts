/**
 * An element that plays a whole match against bots, of any game that goes by turns.
 *
 * @module @tartaria/element-kit/match
 */
export { matchElement, type Stage } from "./match/element.js";
export { InnerBoard } from "./match/inner-board.js";
export { MatchLayout, useTold } from "./match/layout.js";
export { readList, readNumber, readText } from "./match/settings.js";
