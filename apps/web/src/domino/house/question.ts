// A plain question about the rules, and how its answer is read from them and written into them.
import type { Localized } from "@tartaria/core";
import type { Rules } from "@tartaria/domino";

/** Changes to rules, each by its path, such as `score.block`. Undefined removes a field. */
export type Changes = Readonly<Record<string, unknown>>;

/** One of the answers to choose from. */
export type Answer = readonly [name: Localized, changes: Changes];

/** A question. Where it has no `answers`, a number is typed. */
export interface Question {
  readonly ask: Localized;
  /** The field that a typed number goes in, and whose errors are this question's. */
  readonly path: string;
  readonly answers?: readonly Answer[];
  /** What an empty box stands for, if it may be empty. */
  readonly blank?: Localized;
  /** What a typed value changes, if that is more than its field. An empty box gives undefined. */
  readonly write?: (value: unknown) => Changes;
}

/** The value at a path. */
export function readPath(rules: Rules, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => Object(part)[key], rules);
}

/** Rules with some changes. They are unchecked, and may hold whatever was typed. */
export function withChanges(rules: Rules, changes: Changes): Rules {
  const set = (part: unknown, [key, ...rest]: readonly string[], value: unknown): unknown =>
    key === undefined ? value : { ...Object(part), [key]: set(Object(part)[key], rest, value) };
  const changed = Object.entries(changes).reduce<unknown>(
    (part, [path, value]) => set(part, path.split("."), value),
    rules,
  );
  return JSON.parse(JSON.stringify(changed));
}

/** The place of the answer that some rules give, or -1 if they are none of those offered. */
export function findAnswer(rules: Rules, answers: readonly Answer[]): number {
  // A field that is off may be missing, null or false.
  const text = (value: unknown): string => JSON.stringify(value || null);
  return answers.findIndex(([, changes]) =>
    Object.entries(changes).every(([path, value]) => text(readPath(rules, path)) === text(value)),
  );
}

/** A typed number, or a list of them. Anything else stays text, for the rules' parser to refuse. */
export function readTyped(text: string): unknown {
  const parts = text.trim().split(/\s*[,;]\s*|\s+/);
  if (text.trim() === "") return undefined;
  if (!parts.every((part) => /^\d+$/.test(part))) return text;
  return parts.length > 1 ? parts.map(Number) : Number(text);
}
