/**
 * House rules as plain questions, for a form or a dialogue. {@link draftRules} begins a draft,
 * {@link askRules} says what to ask and what is wrong, and {@link answerRules} takes an answer.
 *
 * @module @tartaria/domino/questions
 */
export { askRules, type Fault, type Question, type Questionnaire } from "./questions/ask.js";
export { answerRules, draftRules, parseDraft, type RulesDraft } from "./questions/draft.js";
