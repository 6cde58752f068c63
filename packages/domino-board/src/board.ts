/**
 * `<tartaria-board>` alone, with no engine and no bots. Importing this defines the element.
 *
 * @module @tartaria/domino-board/board
 */
import { defineElement } from "@tartaria/element-kit";
import { BoardElement, type MoveDetail } from "./board/element.js";
import type { BoardProperties } from "./board/scene.js";

export { BoardElement, type BoardProperties, type MoveDetail };

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-board": BoardElement;
  }
  interface GlobalEventHandlersEventMap {
    "domino-move": CustomEvent<MoveDetail>;
  }
}

defineElement("tartaria-board", BoardElement);
