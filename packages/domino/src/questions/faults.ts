// What is wrong with a draft. The parser names fields, and the player knows only the questions.
import { isTartariaError, type Localized, type Problem } from "@tartaria/core";
import { parseRules } from "../rules/parser.js";
import type { Rules } from "../rules/rules.js";
import { withoutClearedBonuses } from "./bonuses.js";
import { NUMBER } from "./boxes.js";
import { answerRules, type RulesDraft, topicsOf } from "./draft.js";
import { changesOf, readPath, type Topic } from "./topic.js";

/** One thing that is wrong. */
export interface Fault {
  /** The `path` of each question that it is about. */
  readonly paths: readonly string[];
  /** It names those questions, so it can be read anywhere. */
  readonly text: Localized;
  /** Other answers, any one of which would mend it: each one's question, its words, and the draft with it. */
  readonly waysOut: readonly { ask: Localized; answer: Localized; draft: RulesDraft }[];
}

/** A draft's rules if they can be played, and otherwise why they cannot. */
export function checkDraft(draft: RulesDraft): { rules?: Rules; faults: Fault[] } {
  const { rules, problems } = tryDraft(draft);
  const typed = draft.rules;
  const faults = problems.map((problem): Fault => {
    const { path, conflictsWith } = problem;
    const topics = [path, conflictsWith].flatMap((field) => (field && about(field, typed)) || []);
    return {
      paths: topics.map((topic) => topic.path),
      text: conflictsWith ? describeConflict(topics) : describe(problem, topics[0], typed),
      waysOut: conflictsWith ? topics.flatMap((topic) => wayOut(topic, problem, draft)) : [],
    };
  });
  // Several fields may be at fault for one answer.
  return { rules, faults: [...new Map(faults.map((fault) => [fault.text.en, fault])).values()] };
}

function tryDraft(draft: RulesDraft): { rules?: Rules; problems: readonly Problem[] } {
  const name = draft.name.trim();
  try {
    const rules = { ...withoutClearedBonuses(draft.rules), ...(name && { name }) };
    return { rules: parseRules(rules), problems: [] };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    return { problems: error.problems };
  }
}

function about(field: string, rules: Rules): Topic | undefined {
  const topics = topicsOf(rules);
  const isWithin = (inner: string, outer: string): boolean =>
    inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
  return (
    topics.find(({ path }) => path === field) ??
    topics.find((topic) => topic.answers?.some((answer) => field in changesOf(topic, answer))) ??
    topics.find(({ path }) => isWithin(field, path) || isWithin(path, field))
  );
}

// Of the answers that end a conflict, the one that leaves the fewest other problems. A box can only be emptied.
function wayOut(topic: Topic, conflict: Problem, from: RulesDraft): Fault["waysOut"] {
  const { path, ask, answers, blank } = topic;
  const isSame = (problem: Problem): boolean =>
    problem.path === conflict.path && problem.conflictsWith === conflict.conflictsWith;
  return (answers ?? (blank ? [blank] : []))
    .map(({ en, es }, place) => {
      const draft = answerRules(from, path, answers ? place : "");
      return { way: { ask, answer: { en, es }, draft }, problems: tryDraft(draft).problems };
    })
    .filter(({ problems }) => !problems.some(isSame))
    .sort((one, other) => one.problems.length - other.problems.length)
    .slice(0, 1)
    .map(({ way }) => way);
}

function describe({ message }: Problem, topic: Topic | undefined, typed: Rules): Localized {
  // Only the rules' name has a box and no question.
  if (!topic) return { en: `Name: ${message.en}`, es: `Nombre: ${message.es}` };
  const { ask, path, box = NUMBER } = topic;
  const value = readPath(typed, path);
  const { en, es } = typeof value === "string" ? box.refuse(value) : message;
  return { en: `“${ask.en}”: ${en}`, es: `«${ask.es}»: ${es}` };
}

function describeConflict([one, other]: readonly Topic[]): Localized {
  return other
    ? {
        en: `The answers to “${one?.ask.en}” and “${other.ask.en}” do not go together. Change one:`,
        es: `Las respuestas a «${one?.ask.es}» y «${other.ask.es}» no son compatibles. Cambia una:`,
      }
    : {
        en: `The answer to “${one?.ask.en}” does not go with the game that these rules started from. Change it:`,
        es: `La respuesta a «${one?.ask.es}» no es compatible con el juego del que parten estas reglas. Cámbiala:`,
      };
}
