/**
 * The Iron Throne for a web page. Importing this defines its elements. On a server it does nothing.
 *
 * @module @tartaria/combat-board
 */
import { defineElement } from "@tartaria/element-kit";
import { CombatElement, type CombatMembers } from "./game/element.js";

export * from "./art.js";
export * from "./board.js";
export * from "./odds.js";
export { CombatElement, type CombatMembers };

defineElement("tartaria-combat", CombatElement);
