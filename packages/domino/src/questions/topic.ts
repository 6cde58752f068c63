// What a question is about: how its answer is read from the rules, and written into them.
import { fieldsOf, type Localized } from "@tartaria/core";
import type { Rules } from "../rules/rules.js";
import type { Box } from "./boxes.js";

/** Changes to rules, each by its path, such as `score.block`. Undefined removes a field. */
export type Changes = Readonly<Record<string, unknown>>;

/** An answer's words, with the value that it gives its topic's field, or else the changes that it makes. */
export type Answer = Localized & { readonly value?: unknown; readonly changes?: Changes };

/** One thing to ask. Where it has no `answers`, a number is typed. */
export interface Topic {
  /** The field that it sets, and whose problems are its own. */
  readonly path: string;
  readonly ask: Localized;
  readonly answers?: readonly Answer[];
  /** What an empty box stands for, if it may be empty. */
  readonly blank?: Localized;
  /** How its box is read; by default as one whole number. */
  readonly box?: Box;
  /** Whether its box usually holds a number for each hand. */
  readonly byHand?: boolean;
  /** What else every answer sets, unless it says otherwise. */
  readonly besides?: Changes;
  /** Whether other answers leave this one without effect. It is then asked only while it is at fault. */
  readonly moot?: boolean;
}

/** The value at a path. */
export function readPath(rules: Rules, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => fieldsOf(part)[key], rules);
}

/** All that an answer changes. */
export function changesOf({ path, besides }: Topic, answer: Omit<Answer, "en" | "es">): Changes {
  return { ...besides, ...(answer.changes ?? { [path]: answer.value }) };
}

/** Rules with some changes. They are unchecked, and may hold whatever was typed. */
export function withChanges(rules: Rules, changes: Changes): Rules {
  const set = (part: unknown, [key, ...rest]: readonly string[], value: unknown): unknown =>
    key === undefined ? value : { ...fieldsOf(part), [key]: set(fieldsOf(part)[key], rest, value) };
  const changed = Object.entries(changes).reduce<unknown>(
    (part, [path, value]) => set(part, path.split("."), value),
    rules,
  );
  return JSON.parse(JSON.stringify(changed));
}

/** Whether some rules give an answer. A field that is off may be missing, null or false. */
export function isGiven(rules: Rules, topic: Topic, answer: Answer): boolean {
  const text = (value: unknown): string => JSON.stringify(value || null);
  return Object.entries(changesOf(topic, answer)).every(
    ([path, value]) => text(readPath(rules, path)) === text(value),
  );
}
