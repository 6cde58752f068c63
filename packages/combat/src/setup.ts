import { expected, fieldsOf, isObject, type Problem, type Seed } from "@tartaria/core";
import { ANY, INVALID_SETUP, parseSeed, unknownField } from "@tartaria/core/engine";
import type { Character } from "./character.js";
import { parseMatchDate } from "./dates.js";
import { countProblem, type FieldContext, readCharacter, readField } from "./fields.js";
import { drawCharacters, generateHouses } from "./generator.js";
import type { Rules, RulesInput } from "./rules.js";
import { parseRules } from "./rules-parser.js";
import type { Extensions } from "./traits.js";

/** What a match needs. All but the seed and the date have defaults. */
export interface SetupInput {
  /** Decides every draw and roll. */
  readonly seed: Seed;
  /** The match's day, as `YYYY-MM-DD`. Only ages depend on it. */
  readonly date: string;
  /** By default `classic`. */
  readonly rules?: RulesInput;
  /** The players' names; by default, houses drawn from the seed. */
  readonly players?: readonly [string, string];
  /** Player 0's, then player 1's, or those to draft from; by default generated. `health` and `image` may be left out. */
  readonly characters?: readonly (Omit<Character, "health" | "image"> & Partial<Character>)[];
}

/** A checked setup with nothing left to a default, so it means the same in every later version. */
export interface Setup extends SetupInput {
  readonly seed: string;
  readonly rules: Rules;
  readonly players: readonly [string, string];
  readonly characters: readonly Character[];
}

const KEYS = ["seed", "date", "rules", "players", "characters"];

/**
 * Checks a {@link SetupInput} and fills in its defaults. Throws `invalid-setup`, `invalid-seed`,
 * `invalid-date`, or as {@link parseRules} does.
 */
export function parseSetup(input: unknown, extensions?: Extensions): Setup {
  if (!isObject(input)) throw INVALID_SETUP.expected("", ANY.object, input);
  const seed = parseSeed(input.seed);
  const context = { date: parseMatchDate(input.date), rules: parseRules(input.rules, extensions) };
  const problems: Problem[] = Object.keys(input)
    .filter((key) => !KEYS.includes(key))
    .map((path) => ({ path, ...unknownField() }));
  const players =
    input.players == null ? generateHouses(seed) : readPlayers(input.players, context, problems);
  const characters =
    input.characters === undefined
      ? generateFor(seed, context)
      : readCharacters(input.characters, context, problems);
  if (problems.length > 0) throw INVALID_SETUP.with(problems);
  return { seed, ...context, players, characters };
}

function readPlayers(input: unknown, context: FieldContext, problems: Problem[]): [string, string] {
  if (!Array.isArray(input) || input.length !== 2) {
    throw INVALID_SETUP.expected("players", { en: "two names", es: "dos nombres" }, input);
  }
  const read = (seat: number): string => {
    const reading = readField("name", input[seat], context);
    if ("value" in reading) return reading.value;
    problems.push({ path: `players[${seat}]`, ...reading.fault });
    return "";
  };
  return [read(0), read(1)];
}

function readCharacters(input: unknown, context: FieldContext, problems: Problem[]): Character[] {
  const wrongCount = countProblem(Array.isArray(input) ? input.length : input, context.rules);
  if (wrongCount || !Array.isArray(input)) {
    throw INVALID_SETUP.at("characters", wrongCount ?? expected(ANY.list, input));
  }
  return Array.from(input).flatMap(
    (fields, index) =>
      readCharacter(fieldsOf(fields), context, (field, cause) =>
        problems.push({ path: `characters[${index}].${field}`, ...cause }),
      ) ?? [],
  );
}

function generateFor(seed: string, { rules, date }: FieldContext): Character[] {
  const [youngest] = rules.ranges.age;
  if (youngest < Number(date.slice(0, 4))) return drawCharacters(seed, rules, date);
  throw INVALID_SETUP.because("rules.ranges.age", "impossible-age", {
    en: "nobody can be {age} years old on {date}, since the first year of birth is 1",
    es: "nadie puede tener {age} años el {date}, porque el primer año de nacimiento es el 1",
    values: { age: youngest, date },
  });
}
