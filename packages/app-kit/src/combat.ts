/**
 * The apps' shared part of the Iron Throne.
 *
 * @module @tartaria/app-kit/combat
 */
export { recordMatch } from "./combat-record.js";
export { type NamedCharacters, RANDOM_USER_URL, withOnlineNames } from "./online-names.js";
