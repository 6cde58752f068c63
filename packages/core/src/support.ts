// A fast path lists the rules that it can play by, in a table shaped like the rules themselves.
// Whatever the table does not list sends the game to the plain engine.
import { isObject } from "./data.js";

/** Whether a fast path can play with this value of one field. */
export type FieldCheck<Value, Context> = (value: Value, context: Context) => boolean;

/**
 * A table with a check for every field, at any depth, so that `tsc` reports a field that it lacks.
 * Where users choose the keys, as they do for races, the one entry `"*"` stands for all of them.
 */
export type Support<Value, Context> = [Value] extends [Indivisible]
  ? FieldCheck<Value, Context>
  : [Value] extends [object]
    ? string extends keyof Value
      ? { readonly "*": Support<Value[keyof Value], Context> }
      : { readonly [Field in keyof Value]-?: Support<Value[Field], Context> }
    : FieldCheck<Value, Context>;

type Indivisible =
  readonly unknown[] | ReadonlyMap<unknown, unknown> | ((...parameters: never[]) => unknown);

/** Accepts any value but an object, whose fields need entries of their own. */
export function anyValue(value: unknown): boolean {
  return Array.isArray(value) ? value.every(anyValue) : !isObject(value);
}

/** Accepts just these values. */
export function only(...supported: readonly unknown[]): (value: unknown) => boolean {
  return (value) => supported.includes(value);
}

/** Whether the table lists every field of the value, and each passes its check. */
export function isSupported<Value, Context>(
  value: Value,
  table: NoInfer<Support<Value, Context>>,
  context: Context,
): boolean {
  return passes(value, table, context);
}

function passes(value: unknown, entry: unknown, context: unknown): boolean {
  if (typeof entry === "function") return entry(value, context);
  if (!isObject(entry) || !isObject(value)) return false;
  return Object.keys(value).every((field) =>
    passes(value[field], Object.hasOwn(entry, field) ? entry[field] : entry["*"], context),
  );
}
