/**
 * Importing this defines `<tartaria-domino-hand>`.
 *
 * @module @tartaria/domino-board/hand
 */
import { parseRules } from "@tartaria/domino";
import { defineElement, drawnElement, emit, takes } from "@tartaria/element-kit";
import {
  HandForm,
  type HandProperties,
  type ReviewDetail,
  type TextDetail,
} from "./forms/hand-form.js";
import css from "./styles/hand-element.css?inline";

export type { HandProperties, ReviewDetail, TextDetail };

/** `<tartaria-domino-hand>`: a hand from a real table, typed or tapped in. Its children are shown beside its Review button. */
export class HandElement extends drawnElement<HandProperties>({
  css,
  properties: {
    text: String,
    // A preset's name stays a name, once it is known to be one.
    rules: (rules) => (typeof rules === "string" ? parseRules(rules) && rules : parseRules(rules)),
    houseRules: (list, name) => (takes.list(list, name) as unknown[]).map((one) => parseRules(one)),
  },
  draw({ text = "", rules = "partnership", houseRules = [] }, element) {
    const change = (changes: Partial<TextDetail>): void => {
      Object.assign(element, changes);
      emit(element, "domino-text", { text, rules, ...changes } satisfies TextDetail);
    };
    const review = (detail: ReviewDetail): void => emit(element, "domino-review", detail);
    return <HandForm {...{ text, rules, houseRules }} onChange={change} onReview={review} />;
  },
}) {}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-domino-hand": HandElement;
  }
  interface GlobalEventHandlersEventMap {
    "domino-text": CustomEvent<TextDetail>;
    "domino-review": CustomEvent<ReviewDetail>;
  }
}

defineElement("tartaria-domino-hand", HandElement);
