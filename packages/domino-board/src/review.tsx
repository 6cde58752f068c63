/**
 * Importing this defines `<tartaria-domino-review>`. It holds no bots.
 *
 * @module @tartaria/domino-board/review
 */
import { defineElement, drawnElement, Frame, takes } from "@tartaria/element-kit";
import { type ReviewProperties, Study } from "./review/study.js";
import css from "./styles/review-element.css?inline";
import "./board.js";

export type { ReviewProperties };

/** `<tartaria-domino-review>`: steps through a reviewed hand with all tiles open. Its children are shown under the moves. */
export class ReviewElement extends drawnElement<ReviewProperties>({
  css,
  properties: {
    snapshot: takes.objectWith("actions", {
      en: "a match's snapshot",
      es: "la instantánea de una partida",
    }),
    moves: takes.list,
    people: takes.list,
    guessed: takes.list,
    perfectLine: takes.anything,
    numerals: takes.anything,
    speed: takes.anything,
  },
  draw: ({ snapshot, moves, ...rest }) => (
    <Frame>{snapshot && moves?.[0] && <Study {...rest} {...{ snapshot, moves }} />}</Frame>
  ),
}) {}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-domino-review": ReviewElement;
  }
}

defineElement("tartaria-domino-review", ReviewElement);
