/**
 * What the CLI and the web app both need. It is private, and each game's part has an entry point
 * of its own, so that an app loads only the engine in use.
 *
 * @module @tartaria/app-kit
 */
export { localDate, newSeed } from "./defaults.js";
export { type GameKit, loadGame } from "./games.js";
