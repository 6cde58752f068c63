import * as z from "zod/mini";
import { expected, type Problem, TartariaError } from "./errors.js";
import type { Localized } from "./language.js";
import { quote } from "./quote.js";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, Localized>> = {
  string: { en: "a text", es: "un texto" },
  number: { en: "a number", es: "un número" },
  int: { en: "a whole number", es: "un número entero" },
  boolean: { en: "true or false", es: "true o false" },
  array: { en: "a list", es: "una lista" },
  tuple: { en: "a list", es: "una lista" },
  object: { en: "an object", es: "un objeto" },
  record: { en: "an object", es: "un objeto" },
  null: { en: "null", es: "null" },
};

const DEEPEST_SCHEMA = 20;
const ANOTHER_VALUE: Localized = { en: "another value", es: "otro valor" };

/**
 * Checks a value against a schema, and returns the schema's copy of it. Otherwise it throws an
 * error with the given code and summary, and a problem in each language for every bad field.
 */
export function checkShape<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  code: string,
  summary: Localized,
): Value {
  let problems: Problem[];
  try {
    const result = z.safeParse(schema, input, { reportInput: true });
    if (result.success) return result.data;
    problems = result.error.issues.flatMap((issue) => explain(issue, []));
  } catch (error) {
    problems = findOddLengths(input, []);
    if (problems.length === 0) throw error;
  }
  throw new TartariaError(code, summary, problems);
}

// Zod compares the `length` of a value that it has found to be no list or text, which throws if
// that is an object that cannot become a number.
function findOddLengths(value: unknown, keys: readonly PropertyKey[]): Problem[] {
  if (typeof value !== "object" || value === null || keys.length > DEEPEST_SCHEMA) return [];
  if (Array.isArray(value)) return value.flatMap((item, at) => findOddLengths(item, [...keys, at]));
  if ("length" in value && typeof value.length === "object") {
    return [{ path: makePath(keys), message: expected(ANOTHER_VALUE, value) }];
  }
  return Object.entries(value).flatMap(([key, part]) => findOddLengths(part, [...keys, key]));
}

function explain(issue: Issue, outer: readonly PropertyKey[]): Problem[] {
  const keys = [...outer, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    const message = { en: "there is no such field", es: "no existe ese campo" };
    return issue.keys.map((key) => ({ path: makePath([...keys, key]), message }));
  }
  if (issue.code === "invalid_union") {
    // An alternative that failed only further in is the one that the writer meant.
    const meant = issue.errors.find((inner) => inner.every(({ path }) => path.length > 0));
    if (meant) return meant.flatMap((inner) => explain(inner, keys));
  }
  const found =
    "discriminator" in issue ? Object(issue.input)[`${issue.discriminator}`] : issue.input;
  return [{ path: makePath(keys), message: expected(allowedBy(issue), found) }];
}

function allowedBy(issue: Issue): Localized {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[issue.expected] ?? ANOTHER_VALUE;
    case "invalid_value":
      return oneOf(issue.values);
    case "too_small":
      return bound({ en: "at least", es: "al menos" }, issue.minimum, issue.origin);
    case "too_big":
      return bound({ en: "at most", es: "como mucho" }, issue.maximum, issue.origin);
    case "not_multiple_of":
      return { en: `a multiple of ${issue.divisor}`, es: `un múltiplo de ${issue.divisor}` };
    case "invalid_union":
      if ("options" in issue && Array.isArray(issue.options)) return oneOf(issue.options);
      return allowedByAny(issue.errors.flatMap((inner) => inner.slice(0, 1)));
    default:
      return ANOTHER_VALUE;
  }
}

// Alternatives that are objects are told apart by the field that each one lacks.
function allowedByAny(issues: readonly Issue[]): Localized {
  if (issues.length === 0 || issues.some(({ path }) => path.length === 0))
    return anyOf(issues.map(allowedBy));
  const { en, es } = oneOf(issues.map(({ path }) => path[0]));
  return { en: `an object with ${en}`, es: `un objeto con ${es}` };
}

function oneOf(values: readonly unknown[]): Localized {
  return anyOf(values.map((value) => ({ en: quote(value), es: quote(value) })));
}

function anyOf(choices: readonly Localized[]): Localized {
  const list = (words: string[], or: string): string =>
    [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(or);
  if (choices.length === 0) return ANOTHER_VALUE;
  const en = choices.map((choice) => choice.en);
  const es = choices.map((choice) => choice.es);
  return { en: list(en, " or "), es: list(es, " o ") };
}

function bound(side: Localized, limit: number | bigint, origin: string): Localized {
  const unit = {
    string: { en: " characters", es: " caracteres" },
    array: { en: " items", es: " elementos" },
  }[origin] ?? { en: "", es: "" };
  const [en, es] =
    limit === 1
      ? [unit.en.slice(0, -1), unit.es.replace(/caracteres$/, "carácter").replace(/s$/, "")]
      : [unit.en, unit.es];
  return { en: `${side.en} ${limit}${en}`, es: `${side.es} ${limit}${es}` };
}

function makePath(keys: readonly PropertyKey[]): string {
  const steps = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "").slice(0, 200);
}
