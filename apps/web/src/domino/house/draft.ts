// The rules on the form, as typed.
import { presets } from "@tartaria/domino";
import { draftRules, parseDraft, type RulesDraft } from "@tartaria/domino/questions";
import { StoredDraft } from "../../shell/form.js";
import { UndoHistory } from "../../shell/undo.js";

const REPLACED = {
  en: "The form now has other rules.",
  es: "El formulario tiene ahora otras reglas.",
};

/** What the form holds. */
export const draft = new StoredDraft("domino.house-draft", parse);

/** What it held before other rules took its place. */
export const history = new UndoHistory<RulesDraft>({
  key: "domino.house-draft.undo",
  read: () => draft.value,
  write: (work) => draft.change(work),
  parse,
});

/** Puts other rules on the form. If that replaces someone's answers, it can be undone. */
export function startFrom(next: RulesDraft): void {
  const { rules, name } = draft.value;
  const isHeld = (other: object): boolean => JSON.stringify(other) === JSON.stringify(rules);
  const isUntouched = !name && Object.values(presets).some(isHeld);
  if (isUntouched || (isHeld(next.rules) && next.name === name)) draft.change(next);
  else history.replace(next, REPLACED);
}

function parse(stored: unknown): RulesDraft {
  try {
    return parseDraft(stored);
  } catch {
    return draftRules();
  }
}
