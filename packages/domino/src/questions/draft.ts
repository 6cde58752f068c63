import { isObject } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import { parseRules } from "../rules/parser.js";
import type { Rules } from "../rules/rules.js";
import { NUMBER } from "./boxes.js";
import { changesOf, type Topic, withChanges } from "./topic.js";
import { sectionsOf } from "./topics.js";

/** Rules that are being filled in. It is plain JSON, so it can be stored. */
export interface RulesDraft {
  /** Unchecked: a field may hold any text that was typed. */
  readonly rules: Rules;
  /** What their players call them, as typed. */
  readonly name: string;
  /** The text in each box that has been typed in, by its question's `path`. */
  readonly typed: Readonly<Record<string, string>>;
}

/** A draft that starts from a preset's name, or from what a rules file holds. Throws as `parseRules` does. */
export function draftRules(input?: unknown): RulesDraft {
  const { name = "", ...rules } = parseRules(input);
  return { rules, name, typed: {} };
}

/** A draft that was stored. Its answers may be at fault, but it must have the shape that the questions read, or this throws `invalid-option`. */
export function parseDraft(stored: unknown): RulesDraft {
  const { rules, name = "", typed = {} } = isObject(stored) ? stored : {};
  try {
    const draft = { rules, name: String(name), typed } as RulesDraft;
    return { ...draft, rules: rulesOf(draft) };
  } catch {
    throw badOption(
      "draft",
      { en: "what draftRules returns", es: "lo que devuelve draftRules" },
      stored,
    );
  }
}

/**
 * A draft with one more answer. Throws `invalid-option` if it has no such question or answer.
 *
 * @param draft - The draft so far, which is not changed.
 * @param path - The question's `path`.
 * @param answer - The place of one of its `answers`, or if it has none, the text typed.
 */
export function answerRules(draft: RulesDraft, path: string, answer: number | string): RulesDraft {
  const { rules } = draft;
  const topic = topicsOf(rules).find((one) => one.path === path);
  if (!topic) throw badOption("path", { en: "a question's", es: "el de una pregunta" }, path);
  if (!topic.answers) {
    const typed = { ...draft.typed, [path]: `${answer}` };
    return { ...draft, rules: withTyped(rules, topic, `${answer}`), typed };
  }
  const chosen = typeof answer === "number" && topic.answers[answer];
  if (chosen) return { ...draft, rules: withChanges(rules, changesOf(topic, chosen)) };
  const last = topic.answers.length - 1;
  throw badOption("answer", { en: `0 to ${last}`, es: `de 0 a ${last}` }, answer);
}

// A box means what it shows, however the release that stored the draft read that.
function rulesOf({ rules, typed }: RulesDraft): Rules {
  return topicsOf(rules).reduce((read, topic) => {
    const text = typed[topic.path];
    return text ? withTyped(read, topic, text) : read;
  }, rules);
}

/** All the topics of some rules. */
export function topicsOf(rules: Rules): Topic[] {
  return sectionsOf(rules).flatMap(({ topics }) => topics);
}

// What cannot be read stays text, for the rules' parser to refuse.
function withTyped(rules: Rules, topic: Topic, typed: string): Rules {
  const { blank, box = NUMBER } = topic;
  const text = typed.trim();
  const value = text === "" && blank ? undefined : (box.read(text) ?? text);
  return withChanges(rules, changesOf(topic, { value }));
}
