// The rules on the form, as typed.
import { isTartariaError, type Localized, TartariaError } from "@tartaria/core";
import { parseRules, presets, type Rules } from "@tartaria/domino";
import { StoredDraft } from "../../shell/form.js";
import { describeError } from "../../shell/notices.js";
import { UndoHistory } from "../../shell/undo.js";
import { type Question, readTyped, withChanges } from "./question.js";
import { questionsFor } from "./questions.js";

interface HouseDraft {
  /** Unchecked: a field may hold any text. */
  readonly rules: Rules;
  readonly name: string;
  /** By path, the text in each box that has been typed in. */
  readonly typed: Readonly<Record<string, string>>;
}

const KEY = "domino.house-draft";

/** What the form holds. */
export const draft = new StoredDraft(KEY, parseDraft);

/** What it held before other rules took its place. */
export const history = new UndoHistory<HouseDraft>({
  key: `${KEY}.undo`,
  read: () => draft.value,
  write: (work) => draft.change(work),
  parse: parseDraft,
});

/** Puts rules on the form. If that replaces someone's answers, it can be undone. */
export function startFrom({ name = "", ...rules }: Rules): void {
  const [before, next] = [draft.value, { rules, name, typed: {} }];
  const text = JSON.stringify(before.rules);
  const isUntouched =
    !before.name && Object.values(presets).some((preset) => JSON.stringify(preset) === text);
  if (isUntouched || (text === JSON.stringify(rules) && name === before.name)) draft.change(next);
  else
    history.replace(next, {
      en: "The form now has other rules.",
      es: "El formulario tiene ahora otras reglas.",
    });
}

/** Takes what is typed in answer to a question. */
export function type({ path, blank, write }: Question, text: string): void {
  const { rules, typed } = draft.value;
  const value = readTyped(text) ?? (blank ? undefined : "");
  draft.change({
    rules: withChanges(rules, write?.(value) ?? { [path]: value }),
    typed: { ...typed, [path]: text },
  });
}

/** The form's rules, checked; or else what is wrong with them, by question. */
export function checkDraft():
  | { readonly rules: Rules; readonly fault?: never }
  | { readonly rules?: never; readonly fault: Localized } {
  const { rules, name } = draft.value;
  try {
    return { rules: parseRules({ ...rules, ...(name.trim() && { name: name.trim() }) }) };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const questions = questionsFor(rules).flatMap(([, some]) => some);
    const problems = error.problems.map(({ path = "", message }) => ({
      message: {
        en: inFormWords(path, message, questions, "en"),
        es: inFormWords(path, message, questions, "es"),
      },
    }));
    return { fault: describeError(new TartariaError(error.code, error.summary, problems)) };
  }
}

// The parser names fields, and the player knows only the questions.
function inFormWords(
  path: string,
  message: Localized,
  questions: readonly Question[],
  language: keyof Localized,
): string {
  const name = (field: string): string => {
    const asked = questions.find(
      (question) =>
        field.startsWith(question.path) ||
        question.path.startsWith(`${field}.`) ||
        question.answers?.some(([, changes]) => field in changes),
    );
    const words =
      field === "name"
        ? { en: "Name", es: "Nombre" }
        : field === "bonuses"
          ? { en: "Bonuses", es: "Premios" }
          : asked?.ask;
    return words ? { en: `“${words.en}”`, es: `«${words.es}»` }[language] : field;
  };
  const field = /\b(?:[a-z]+\.[a-zA-Z]+|centre$|draw(?=:))(?:: \S+$)?/g;
  return `${name(path)} ${message[language].replace(field, (found) => name(found.split(":")[0] ?? ""))}`;
}

function parseDraft(stored: unknown): HouseDraft {
  const { rules, name, typed } = Object(stored);
  try {
    // Stored rules may hold typing mistakes, but must have the shape that the questions read.
    questionsFor(rules);
    return { rules, name: String(name ?? ""), typed: Object(typed) };
  } catch {
    return { rules: presets.partnership, name: "", typed: {} };
  }
}
