import type { Localized } from "@tartaria/core";
import type { Rules } from "../rules/rules.js";
import type { RulesDraft } from "./draft.js";
import { checkDraft, type Fault } from "./faults.js";
import { isGiven, readPath, type Topic } from "./topic.js";
import { sectionsOf } from "./topics.js";

export type { Fault };

/** A question, with its present answer. Where it has no `answers`, a number is typed. */
export interface Question extends Pick<Topic, "path" | "ask" | "blank" | "byHand"> {
  /** The answers to choose from. */
  readonly answers?: readonly Localized[];
  /** The place of the one chosen, or -1 if the rules came with another; or else the text in its box. */
  readonly answer: number | string;
}

/** What to ask about a draft, and what its answers come to. */
export interface Questionnaire {
  /** The questions, under their headings. One that other answers leave without effect is left out. */
  readonly sections: readonly { heading: Localized; questions: readonly Question[] }[];
  /** The rules, if they can be played. */
  readonly rules?: Rules;
  /** Otherwise, why they cannot. */
  readonly faults: readonly Fault[];
}

/** The questions about a draft. They follow from its answers, so ask again after each one. */
export function askRules(draft: RulesDraft): Questionnaire {
  const { rules } = draft;
  const checked = checkDraft(draft);
  const isAsked = ({ moot, path }: Topic): boolean =>
    !moot || checked.faults.some(({ paths }) => paths.includes(path));
  const put = (topic: Topic): Question => {
    const { path, ask, answers, blank, byHand } = topic;
    const answer = answers
      ? answers.findIndex((one) => isGiven(rules, topic, one))
      : (draft.typed[path] ?? [readPath(rules, path) ?? []].flat().join(", "));
    return {
      path,
      ask,
      blank,
      byHand,
      answer,
      answers: answers?.map(({ en, es }) => ({ en, es })),
    };
  };
  const sections = sectionsOf(rules).map(({ heading, topics }) => ({
    heading,
    questions: topics.filter(isAsked).map(put),
  }));
  return { sections, ...checked };
}
