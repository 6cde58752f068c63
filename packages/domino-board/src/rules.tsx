/**
 * Importing this defines `<tartaria-domino-rules>`.
 *
 * @module @tartaria/domino-board/rules
 */
import type { Rules } from "@tartaria/domino";
import { askRules, draftRules, parseDraft, type RulesDraft } from "@tartaria/domino/questions";
import { defineElement, drawnElement, emit } from "@tartaria/element-kit";
import { RulesForm } from "./forms/rules-form.js";
import css from "./styles/rules-element.css?inline";

/** The properties of `<tartaria-domino-rules>`. */
export interface RulesProperties {
  /** What the form holds, as `draftRules` makes it; by default `partnership`. */
  draft?: RulesDraft;
  /** Whether `finish` refuses rules that have no name. */
  needsName?: boolean;
}

/** What a `domino-draft` event tells. */
export interface DraftDetail {
  /** What the form holds after the player's change. */
  readonly draft: RulesDraft;
  /** Whether they started again from a preset, and so dropped their answers. */
  readonly isFresh: boolean;
}

/** Each form's latest refusal. Each is a new object, so that it comes into view again. */
const refusals = new WeakMap<Element, object>();

/** `<tartaria-domino-rules>`: house rules as plain questions. Its children are shown under the rules' name. */
export class RulesElement extends drawnElement<RulesProperties>({
  css,
  properties: { draft: parseDraft, needsName: Boolean },
  draw({ draft = draftRules(), needsName }, element) {
    const change = (changed: RulesDraft, isFresh = false): void => {
      element.draft = changed;
      emit(element, "domino-draft", { draft: changed, isFresh } satisfies DraftDetail);
    };
    return (
      <RulesForm {...{ draft, needsName }} refusal={refusals.get(element)} onChange={change} />
    );
  },
}) {
  /** The rules, if they can be played. If not, the form scrolls to a list of what is wrong. */
  finish(): Rules | undefined {
    refusals.set(this, {});
    // Setting it draws the form again.
    this.draft = this.draft ?? draftRules();
    const { rules } = askRules(this.draft);
    return this.needsName && !rules?.name ? undefined : rules;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-domino-rules": RulesElement;
  }
  interface GlobalEventHandlersEventMap {
    "domino-draft": CustomEvent<DraftDetail>;
  }
}

defineElement("tartaria-domino-rules", RulesElement);
