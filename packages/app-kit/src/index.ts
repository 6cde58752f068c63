/**
 * What the CLI and the web app both need. It is private, and each game's part has an entry point
 * of its own, so that an app loads only the engine in use.
 *
 * @module @tartaria/app-kit
 */
export type { BotTurn } from "./bots.js";
export { localDate, newSeed } from "./defaults.js";
export { type GameKit, loadGame } from "./games.js";
export { onlineRecordId } from "./online-record.js";
