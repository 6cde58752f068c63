// The house rules that this browser keeps, known by their names.

import { attempt, fieldsOf, isTartariaError } from "@tartaria/core";
import { parseRules, type Rules } from "@tartaria/domino";
import { StoredDraft } from "../../shell/form.js";
import { notices } from "../../shell/notices.js";

/** Rules that have a name. */
export type NamedRules = Rules & { readonly name: string };

// Entries are stored as they were read, so that one from a later version survives every change.
const stored = new StoredDraft("domino.house-rules", (value) => {
  const { list } = fieldsOf(value);
  return { list: Array.isArray(list) ? (list as readonly unknown[]) : [] };
});

/** All that can be played, in the order that they were first kept. */
export function keptRules(): NamedRules[] {
  return stored.value.list.flatMap((entry) => {
    const rules = attempt(() => parseRules(entry));
    return !isTartariaError(rules) && rules.name ? { ...rules, name: rules.name } : [];
  });
}

/** Keeps rules. If that replaces different ones of the same name, it can be undone. */
export function keepRules(rules: NamedRules): void {
  const { name } = rules;
  const earlier = put(name, rules);
  if (earlier === undefined || JSON.stringify(earlier) === JSON.stringify(rules)) return;
  const news = {
    en: `The earlier “${name}” was replaced.`,
    es: `Se han sustituido las reglas «${name}» anteriores.`,
  };
  notices.offerUndo(news, () => put(name, earlier));
}

/** Deletes rules, and offers to bring them back. */
export function deleteRules(name: string): void {
  const earlier = put(name, undefined);
  notices.offerUndo(
    { en: `“${name}” was deleted.`, es: `Se han borrado las reglas «${name}».` },
    () => put(name, earlier),
  );
}

// Sets or removes the entry of a name, and returns what it was.
function put(name: string, entry: unknown): unknown {
  const { list } = stored.value;
  const found = list.findIndex((other) => fieldsOf(other).name === name);
  const added = entry === undefined ? [] : [entry];
  stored.change({ list: list.toSpliced(found < 0 ? list.length : found, 1, ...added) });
  return list[found];
}
