/**
 * `<tartaria-combat-board>` alone, with no bots. Importing this defines the element.
 *
 * @module @tartaria/combat-board/board
 */
import { defineElement } from "@tartaria/element-kit";
import { BoardElement, type MoveDetail, type UncoverDetail } from "./board/element.js";

export type { BoardProperties } from "./board/table.js";
export { BoardElement, type MoveDetail, type UncoverDetail };

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-combat-board": BoardElement;
  }
  interface GlobalEventHandlersEventMap {
    "combat-move": CustomEvent<MoveDetail>;
    "combat-uncover": CustomEvent<UncoverDetail>;
  }
}

defineElement("tartaria-combat-board", BoardElement);
