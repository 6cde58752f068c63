import {
  because,
  type Cause,
  expected,
  inBoth,
  type Localized,
  type Problem,
  plural,
  printable,
  quote,
  TartariaError,
} from "@tartaria/core";
import { wholeNumber } from "@tartaria/core/engine";
import { type Character, FIELDS, type Field, type Stat } from "./character.js";
import { ageOn, type DateOrder, parseMatchDate, readDate } from "./dates.js";
import { characterCount, type Rules, type RulesInput } from "./rules.js";
import { readRules } from "./rules-parser.js";
import { findRace, raceName } from "./vocabulary.js";

/** What a character is checked against. */
export interface FieldOptions {
  /** The match's day, as `YYYY-MM-DD`. */
  readonly date: string;
  /** By default `classic`. */
  readonly rules?: RulesInput;
  /** How to take a date that reads both ways. Without it, such a date is an error. */
  readonly dateOrder?: DateOrder;
}

/** {@link FieldOptions}, checked. */
export interface FieldContext extends FieldOptions {
  readonly rules: Rules;
}

type Reading<Value> = { readonly value: Value } | { readonly fault: Cause };

const LONGEST_NAME = 40;
const LONGEST_IMAGE = 500_000;
const SCIENTIFIC = /^\d(?:[.,]\d{1,20})?e\+?\d\d?$/i;
const WHOLE_NUMBER = /^\+?(\d{1,9})(?:[.,](0{1,2}|0{4,}))?$/;

/**
 * Reads one typed answer, with the same checks as a roster's cell. An empty `health` is the
 * default, and an empty `image` is none. Throws `invalid-field` with what is allowed.
 */
export function parseField<Name extends Field>(
  field: Name,
  input: unknown,
  options: FieldOptions,
): Character[Name] {
  const reading = readField(field, input, makeContext(options));
  if ("value" in reading) return reading.value;
  throw new TartariaError("invalid-field", reading.fault.message, [reading.fault]);
}

/** What a field takes, for a prompt or a form to say beforehand. */
export function describeField(field: Field, options: FieldOptions): Localized {
  const { rules, dateOrder } = makeContext(options);
  switch (field) {
    case "race": {
      return inBoth((language) =>
        Object.keys(rules.races)
          .map((race) => raceName(race, language, rules.races[race]?.names))
          .join(", "),
      );
    }
    case "name":
    case "nickname":
      return { en: `1–${LONGEST_NAME} characters`, es: `1–${LONGEST_NAME} caracteres` };
    case "birthDate":
      if (!dateOrder) return { en: "YYYY-MM-DD", es: "AAAA-MM-DD" };
      return dateOrder === "dmy"
        ? { en: "DD/MM/YYYY", es: "DD/MM/AAAA" }
        : { en: "MM/DD/YYYY", es: "MM/DD/AAAA" };
    case "image":
      return { en: "path or URL; empty for none", es: "ruta o URL; vacío para ninguna" };
    default: {
      const range = rules.ranges[field].join("–");
      if (field !== "health") return { en: range, es: range };
      const usual = defaultHealth(rules);
      return { en: `${range}; empty for ${usual}`, es: `${range}; vacío para ${usual}` };
    }
  }
}

/** Checks the options once, for many fields. */
export function makeContext(options: FieldOptions): FieldContext {
  return { ...options, date: parseMatchDate(options.date), rules: readRules(options.rules) };
}

/** Reads every field of a character, or reports each bad one and returns nothing. */
export function readCharacter(
  fields: Readonly<Partial<Record<Field, unknown>>>,
  context: FieldContext,
  report: (field: Field, fault: Cause) => void,
): Character | undefined {
  const entries = FIELDS.flatMap((field) => {
    const reading = readField(field, fields[field], context);
    if ("value" in reading) return [[field, reading.value]];
    report(field, reading.fault);
    return [];
  });
  return entries.length === FIELDS.length ? Object.fromEntries(entries) : undefined;
}

/** The one place where a field is checked, be it from a setup, a file or a prompt. */
export function readField<Name extends Field>(
  field: Name,
  input: unknown,
  context: FieldContext,
): Reading<Character[Name]> {
  return readAny(field, input ?? "", context) as Reading<Character[Name]>;
}

/** The problem with having this many characters, if there is one. */
export function countProblem(count: unknown, rules: Rules): Problem | undefined {
  const [needed, each] = [characterCount(rules), rules.cardsPerPlayer];
  if (count === needed) return undefined;
  const share = `${rules.draft ? "para elegir " : ""}${each} por jugador`;
  const allowed = {
    en: `${needed} characters, ${each} for each player${rules.draft ? " to draft from them" : ""}`,
    es: `${needed} personajes, ${share}`,
  };
  const cause = expected(allowed, count);
  if (typeof count !== "number") return cause;
  const found = `${count} ${plural(count, "es", { one: "personaje", other: "personajes" })}`;
  const es = `hay ${found} y hacen falta ${needed}, ${share}`;
  return { ...cause, message: { ...cause.message, es } };
}

/** A cell as text, without stray spaces and invisible marks. A list or an object has none. */
export function cleanText(input: unknown): string | undefined {
  if (typeof input !== "string" && typeof input !== "number") return undefined;
  return String(input)
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** A whole number as `7`, `7.0`, `7,0` or `7.00E+00`. `7.000` is none: it may mean thousands. */
export function readWholeNumber(text: string): number | undefined {
  const scientific = SCIENTIFIC.test(text) ? Number(text.replace(",", ".")) : undefined;
  if (Number.isInteger(scientific)) return scientific;
  const digits = WHOLE_NUMBER.exec(text.normalize("NFKC"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function readAny(field: Field, input: unknown, context: FieldContext): Reading<Character[Field]> {
  const text = cleanText(input);
  if (text === undefined) {
    return refuse({ en: "a text or a number", es: "un texto o un número" }, input);
  }
  switch (field) {
    case "race":
      return readRace(text, context);
    case "name":
    case "nickname":
      return readText(text, LONGEST_NAME);
    case "birthDate":
      return readBirthDate(text, context);
    case "image":
      return text === "" ? { value: null } : readText(String(input).trim(), LONGEST_IMAGE);
    default:
      return readStat(field, text, context.rules);
  }
}

function readRace(text: string, context: FieldContext): Reading<string> {
  const value = findRace(text, context.rules);
  if (value !== undefined) return { value };
  const races = describeField("race", context);
  return refuse({ en: `one of: ${races.en}`, es: `una de estas razas: ${races.es}` }, text);
}

function readText(text: string, longest: number): Reading<string> {
  if (text === "" || (text.length > longest && [...text].length > longest)) {
    return refuse({ en: `1 to ${longest} characters`, es: `de 1 a ${longest} caracteres` }, text);
  }
  if (printable(text) === text) return { value: text };
  return refuse({ en: "no control characters", es: "un texto sin caracteres de control" }, text);
}

function readStat(stat: Stat, text: string, rules: Rules): Reading<number> {
  if (stat === "health" && text === "") return { value: defaultHealth(rules) };
  const value = readWholeNumber(text);
  const [least, most] = rules.ranges[stat];
  if (value !== undefined && value >= least && value <= most) return { value };
  return refuse(wholeNumber(least, most), text);
}

function readBirthDate(text: string, { date, rules, dateOrder }: FieldContext): Reading<string> {
  const readings = readDate(text);
  const { dmy, mdy } = readings;
  if (dmy && mdy && dmy !== mdy && !dateOrder) {
    const fault = because("ambiguous-date", {
      en: "{found} reads both ways, as {dmy} or {mdy}; write it as YYYY-MM-DD",
      es: "{found} se lee de dos formas, {dmy} o {mdy}; escríbela como AAAA-MM-DD",
      values: { found: quote(text), dmy, mdy },
    });
    return { fault };
  }
  const value = readings[dateOrder ?? "dmy"] ?? dmy ?? mdy;
  if (!value) {
    const allowed = {
      en: "a real date with a four-digit year, such as 1990-03-25",
      es: "una fecha real con el año de cuatro cifras, como 1990-03-25",
    };
    return refuse(allowed, text);
  }
  const age = ageOn(date, value);
  const [least, most] = rules.ranges.age;
  if (age >= least && age <= most) return { value };
  const allowed =
    age < 0
      ? {
          en: `a date not after the match's, ${date}`,
          es: `una fecha no posterior a la de la partida, ${date}`,
        }
      : {
          en: `an age from ${least} to ${most} on ${date}, not ${age}`,
          es: `una edad de ${least} a ${most} años el ${date}, no ${age}`,
        };
  return refuse(allowed, text);
}

function defaultHealth(rules: Rules): number {
  return rules.generator.health[1];
}

function refuse(allowed: Localized, found: unknown): Reading<never> {
  return { fault: expected(allowed, found) };
}
