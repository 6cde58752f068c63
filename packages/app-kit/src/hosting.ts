/**
 * The two games that go by turns, as a table server hosts them.
 *
 * @module @tartaria/app-kit/hosting
 */
export { type CombatSettings, hostCombat } from "./combat/hosted.js";
export { type DominoSettings, hostDomino } from "./domino/hosted.js";
