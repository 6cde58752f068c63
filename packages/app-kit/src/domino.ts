/**
 * The apps' shared part of dominoes.
 *
 * @module @tartaria/app-kit/domino
 */
export { answerBotTurn } from "./domino/bots.js";
export { linger } from "./domino/pace.js";
export { recordMatch } from "./domino/record.js";
export { nameSeats, USUAL_BOT } from "./domino/seats.js";
