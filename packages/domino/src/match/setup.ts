import { isObject, listOf, printable, type Seed } from "@tartaria/core";
import { ANY, INVALID_SETUP, parseSeed, unknownField, wholeNumber } from "@tartaria/core/engine";
import { seats } from "../rules/built-in-choices.js";
import type { Extensions } from "../rules/choices.js";
import { targetProblem } from "../rules/contradictions.js";
import { parseRules } from "../rules/parser.js";
import { countTeams, playerCounts, type Rules, type RulesInput } from "../rules/rules.js";

/** What a match needs. All but the seed have defaults. */
export interface SetupInput {
  /** Decides every shuffle and lot. */
  readonly seed: Seed;
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** Their names in seating order, or how many they are; by default four, or the nearest allowed. */
  readonly players?: readonly string[] | number;
  /** Play exactly this many hands, whatever the score. No match goes on after a centre of 0-0. */
  readonly hands?: number | null;
  /** Or play to this score; by default the rules' own. */
  readonly target?: number | null;
}

/** A checked setup with nothing left to a default, so it means the same in every later version. */
export interface Setup extends SetupInput {
  readonly seed: string;
  readonly rules: Rules;
  readonly players: readonly string[];
  readonly hands: number | null;
  readonly target: number | null;
}

const KEYS = ["seed", "rules", "players", "hands", "target"];
const LONGEST_NAME = 40;
const LARGEST_COUNT = 1_000_000;

/**
 * Checks a {@link SetupInput} and fills in its defaults. Throws `invalid-setup`, `invalid-seed`, or
 * as {@link parseRules} does.
 */
export function parseSetup(input: unknown, extensions?: Extensions): Setup {
  const setup = parseStoredSetup(input, extensions);
  const problem = setup.target !== null && targetProblem(setup.rules, setup.target);
  if (problem) throw INVALID_SETUP.at("target", problem);
  return setup;
}

/** Like {@link parseSetup}, and takes a target that is out of reach: stored matches may have one. */
export function parseStoredSetup(input: unknown, extensions?: Extensions): Setup {
  if (!isObject(input)) throw INVALID_SETUP.expected("", ANY.object, input);
  for (const key in input) {
    if (!KEYS.includes(key)) {
      throw INVALID_SETUP.at(key, unknownField());
    }
  }
  const seed = parseSeed(input.seed);
  const rules = parseRules(input.rules, extensions);
  const hands = readCount("hands", input.hands);
  const target = readCount("target", input.target);
  if (hands !== null && target !== null) {
    throw INVALID_SETUP.because("target", "target-with-hands", {
      en: "cannot be used with hands",
      es: "no puede usarse con hands",
    });
  }
  const players = readPlayers(input.players, rules);
  if (target !== null) return { seed, rules, players, hands, target };
  if (rules.centre) {
    return {
      seed,
      rules,
      players,
      hands: Math.min(hands ?? Infinity, rules.set.highest + 1),
      target,
    };
  }
  const own = rules.score.targets?.[players.length] ?? rules.score.target;
  return { seed, rules, players, hands, target: hands ? null : own };
}

/** How many usually play: four, or the nearest that the rules allow. */
export function usualCount(rules: Rules): number {
  const counts = playerCounts(rules);
  return counts.findLast((count) => count <= 4) ?? counts[0] ?? 0;
}

/** Each team's seats. Teams sit alternately, so a seat's team is the seat modulo their number. */
export function makeTeams(rules: Rules, players: number): number[][] {
  const count = countTeams(rules, players);
  return seats(count).map((team) => seats(players).filter((seat) => seat % count === team));
}

function readCount(path: string, value: unknown): number | null {
  if (value === undefined || value === null) return null;
  const isCount = typeof value === "number" && Number.isInteger(value) && value >= 1;
  if (isCount && value <= LARGEST_COUNT) return value;
  throw INVALID_SETUP.expected(path, wholeNumber(1, LARGEST_COUNT), value);
}

function readPlayers(input: unknown, rules: Rules): string[] {
  const counts = playerCounts(rules);
  const count = Array.isArray(input) ? input.length : (input ?? usualCount(rules));
  if (typeof count !== "number" || !counts.includes(count)) {
    const choices = counts.map(String);
    const allowed = {
      en: `${listOf(choices, "en", "or")} players under these rules`,
      es: `${listOf(choices, "es", "or")} jugadores con estas reglas`,
    };
    throw INVALID_SETUP.expected("players", allowed, count);
  }
  if (!Array.isArray(input)) return seats(count).map((seat) => `P${seat + 1}`);
  const taken = new Set<string>();
  return Array.from(input, (name, seat) => readName(name, `players[${seat}]`, taken));
}

function readName(input: unknown, path: string, taken: Set<string>): string {
  const name = typeof input === "string" ? input.trim().replace(/\s+/g, " ").normalize("NFC") : "";
  const fitsLength =
    name !== "" && name.length <= 2 * LONGEST_NAME && [...name].length <= LONGEST_NAME;
  // The protocol writes spaces as underscores, and reads // as the start of a comment.
  if (!fitsLength || printable(name) !== name || name.includes("//")) {
    const allowed = {
      en: `a name of 1 to ${LONGEST_NAME} characters, with no // or control character`,
      es: `un nombre de 1 a ${LONGEST_NAME} caracteres, sin // ni caracteres de control`,
    };
    throw INVALID_SETUP.expected(path, allowed, input);
  }
  const written = name.replaceAll(" ", "_");
  if (taken.has(written)) {
    const allowed = { en: "a name that no other player has", es: "un nombre que nadie más tenga" };
    throw INVALID_SETUP.expected(path, allowed, input);
  }
  taken.add(written);
  return name;
}
