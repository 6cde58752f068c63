import * as z from "zod/mini";
import { ANY } from "./allowed.js";
import { because, expected, unknownField } from "./causes.js";
import { isObject } from "./data.js";
import type { ErrorKind } from "./error-kind.js";
import type { Problem } from "./errors.js";
import { inBoth, type Language, type Localized } from "./language.js";
import { quote } from "./quote.js";
import { listOf, plural } from "./words.js";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, Localized>> = {
  string: ANY.text,
  number: ANY.number,
  int: { en: "a whole number", es: "un número entero" },
  boolean: { en: "true or false", es: "true o false" },
  array: ANY.list,
  tuple: ANY.list,
  object: ANY.object,
  record: ANY.object,
  null: { en: "null", es: "null" },
};

/** What a pattern stands for, by the name that a schema gives as its error: `z.regex(…, "id")`. */
const PATTERNS: Readonly<Record<string, Localized>> = {
  id: {
    en: "an id of up to 64 small letters (a to z), digits and hyphens, such as old-well",
    es: "un id de hasta 64 minúsculas (de la a a la z, sin ñ), cifras y guiones, como pozo-viejo",
  },
  color: { en: "a colour such as #80c0ff", es: "un color como #80c0ff" },
};

/** What the length of a text or a list is counted in. */
const UNITS: Readonly<Record<string, Record<Language, { one: string; other: string }>>> = {
  string: {
    en: { one: "character", other: "characters" },
    es: { one: "carácter", other: "caracteres" },
  },
  array: { en: { one: "item", other: "items" }, es: { one: "elemento", other: "elementos" } },
};

const DEEPEST_SCHEMA = 20;
const ANOTHER_VALUE: Localized = { en: "another value", es: "otro valor" };

/**
 * Checks a value against a schema, and returns the schema's copy of it. Otherwise it throws an
 * error of the given kind, with a problem for every bad field.
 */
export function checkShape<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  kind: ErrorKind,
): Value {
  let problems: Problem[];
  try {
    const result = z.safeParse(schema, input, { reportInput: true });
    if (result.success) return result.data;
    problems = result.error.issues.flatMap((issue) => explain(issue, []));
  } catch (error) {
    problems = findOddLengths(input, []);
    // Zod passes a list's faults as arguments, which overflows the stack if they are very many.
    if (problems.length === 0 && error instanceof RangeError) problems = [tooManyFaults()];
    if (problems.length === 0) throw error;
  }
  throw kind.with(problems);
}

/** The schema of a whole number in a range. */
export function whole(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

function tooManyFaults(): Problem {
  return because("too-many-faults", {
    en: "it has too many faults to list",
    es: "tiene demasiados errores para enumerarlos",
  });
}

// Zod compares the `length` of a value that it has found to be no list or text, which throws if
// that is an object that cannot become a number.
function findOddLengths(value: unknown, keys: readonly PropertyKey[]): Problem[] {
  if (typeof value !== "object" || value === null || keys.length > DEEPEST_SCHEMA) return [];
  if (Array.isArray(value)) return value.flatMap((item, at) => findOddLengths(item, [...keys, at]));
  if ("length" in value && typeof value.length === "object") {
    return [{ path: makePath(keys), ...expected(ANOTHER_VALUE, value) }];
  }
  return Object.entries(value).flatMap(([key, part]) => findOddLengths(part, [...keys, key]));
}

function explain(issue: Issue, outer: readonly PropertyKey[]): Problem[] {
  const keys = [...outer, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ path: makePath([...keys, key]), ...unknownField() }));
  }
  if (issue.code === "invalid_union") {
    // An alternative that failed only further in is the one that the writer meant.
    const meant = issue.errors.find((inner) => inner.every(({ path }) => path.length > 0));
    if (meant) return meant.flatMap((inner) => explain(inner, keys));
  }
  const { input } = issue;
  const found =
    "discriminator" in issue && isObject(input) ? input[`${issue.discriminator}`] : input;
  return [{ path: makePath(keys), ...expected(allowedBy(issue), found) }];
}

function allowedBy(issue: Issue): Localized {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[issue.expected] ?? ANOTHER_VALUE;
    case "invalid_value":
      return anyValueOf(issue.values);
    case "invalid_format":
      return PATTERNS[issue.message] ?? ANOTHER_VALUE;
    case "invalid_key":
      return anyOf(issue.issues.slice(0, 1).map(allowedBy));
    case "too_small":
      return bound({ en: "at least", es: "al menos" }, issue.minimum, issue.origin);
    case "too_big":
      return bound({ en: "at most", es: "como mucho" }, issue.maximum, issue.origin);
    case "not_multiple_of":
      return { en: `a multiple of ${issue.divisor}`, es: `un múltiplo de ${issue.divisor}` };
    case "invalid_union":
      if ("options" in issue && Array.isArray(issue.options)) return anyValueOf(issue.options);
      return allowedByAny(issue.errors.flatMap((inner) => inner.slice(0, 1)));
    default:
      return ANOTHER_VALUE;
  }
}

// Alternatives that are objects are told apart by the field that each one lacks.
function allowedByAny(issues: readonly Issue[]): Localized {
  if (issues.length === 0 || issues.some(({ path }) => path.length === 0))
    return anyOf(issues.map(allowedBy));
  const { en, es } = anyValueOf(issues.map(({ path }) => path[0]));
  return { en: `an object with ${en}`, es: `un objeto con ${es}` };
}

function anyValueOf(values: readonly unknown[]): Localized {
  return anyOf(values.map((value) => ({ en: quote(value), es: quote(value) })));
}

function anyOf(choices: readonly Localized[]): Localized {
  if (choices.length === 0) return ANOTHER_VALUE;
  return inBoth((language) =>
    listOf(
      choices.map((choice) => choice[language]),
      language,
      "or",
    ),
  );
}

/** A limit in words, such as "at least 2 items". `origin` is the kind of value that it limits. */
function bound(side: Localized, limit: number | bigint, origin: string): Localized {
  const unit = UNITS[origin];
  return inBoth((language) => {
    const amount = `${side[language]} ${limit}`;
    return unit ? `${amount} ${plural(Number(limit), language, unit[language])}` : amount;
  });
}

function makePath(keys: readonly PropertyKey[]): string {
  const steps = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "").slice(0, 200);
}
