/**
 * The apps' shared part of dominoes.
 *
 * @module @tartaria/app-kit/domino
 */
export { nameAction } from "./domino/actions.js";
export { brief } from "./domino/briefing.js";
export { advise } from "./domino/hint.js";
export { recordMatch } from "./domino/record.js";
export { nameSeats, USUAL_BOT } from "./domino/seats.js";
export {
  followTranscript,
  type HandShown,
  type ScoresShown,
  type TableEvent,
  type TableJoined,
} from "./domino/transcript.js";
