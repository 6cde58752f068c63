/**
 * `<tartaria-combat-odds>` alone. Importing this defines the element.
 *
 * @module @tartaria/combat-board/odds
 */
import { defineElement } from "@tartaria/element-kit";
import { OddsElement } from "./odds/element.js";

export type { OddsProperties } from "./odds/element.js";
export type { Engine } from "./odds/engine.js";
export { OddsElement };

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-combat-odds": OddsElement;
  }
}

defineElement("tartaria-combat-odds", OddsElement);
