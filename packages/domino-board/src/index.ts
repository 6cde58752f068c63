/**
 * Dominoes for a web page. Importing this defines `<tartaria-domino>`, which is a whole game, and
 * `<tartaria-board>`, which draws a game that the page runs. On a server it does nothing.
 *
 * @module @tartaria/domino-board
 */
import { defineElement } from "@tartaria/element-kit";
import {
  DominoElement,
  type DominoMembers,
  type EndDetail,
  type ErrorDetail,
  type EventDetail,
} from "./game/element.js";

export { BoardElement, type BoardProperties, type MoveDetail } from "./board.js";
export { DominoElement, type DominoMembers, type EndDetail, type ErrorDetail, type EventDetail };

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-domino": DominoElement;
  }
  interface GlobalEventHandlersEventMap {
    "domino-event": CustomEvent<EventDetail>;
    "domino-end": CustomEvent<EndDetail>;
    "domino-error": CustomEvent<ErrorDetail>;
  }
}

defineElement("tartaria-domino", DominoElement);
