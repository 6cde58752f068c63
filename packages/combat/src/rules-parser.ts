import { expected, isObject, type Problem } from "@tartaria/core";
import {
  checkShape,
  deepFreeze,
  INVALID_RULES,
  makeRulesSchema,
  resolveRules,
  whole,
} from "@tartaria/core/engine";
import * as z from "zod/mini";
import { ABILITIES, PORTRAITS, STATS, type Stat } from "./character.js";
import { characterCount, presets, type Race, type Range, type Rules } from "./rules.js";
import { type Extensions, makeRuleset } from "./traits.js";

/** Rules before the races that a file set to null are dropped. */
type Draft = Omit<Rules, "races"> & { readonly races: Readonly<Record<string, Race | null>> };

/** The generator has this many nicknames for a race. */
const MOST_CHARACTERS = 20;
const RACE_KEY = /^\p{L}[\p{L}\p{M}\p{N} '-]{0,29}$/u;

/**
 * Checks rules: a preset's name, or an object that overrides a preset. Throws `unknown-preset` or
 * `invalid-rules`, which also covers rules under which a match might not end.
 */
export function parseRules(input?: unknown, extensions?: Extensions): Rules {
  const rules = readRules(input);
  makeRuleset(rules, extensions);
  return rules;
}

/** Checks all but the names of traits, for work such as reading a roster, which never calls them. */
export function readRules(input: unknown): Rules {
  const resolved = resolveRules(input, presets);
  const preset = Object.values(presets).find((rules) => rules === resolved);
  if (preset) return preset;

  const draft = checkShape(schema(), resolved, INVALID_RULES);
  const races = Object.entries(draft.races).flatMap(([key, race]) => (race ? [[key, race]] : []));
  const stated = isObject(input) && isObject(input.generator) ? input.generator : {};
  const generator = { ...draft.generator };
  // Whoever narrows a range means generated characters too.
  for (const stat of STATS) if (!stated[stat]) generator[stat] = clamp(draft, stat);
  const rules: Rules = { ...draft, races: Object.fromEntries(races), generator };

  const problems = [
    endProblems,
    raceProblems,
    rangeProblems,
    draftProblems,
    abilityProblems,
  ].flatMap((check) => check(rules));
  if (problems.length > 0) throw INVALID_RULES.with(problems);
  return deepFreeze(rules);
}

/** The JSON Schema of a rules file. The package ships it as `rules.schema.json`. */
export function rulesSchema(): Record<string, unknown> {
  return { title: "Iron Throne rules", ...makeRulesSchema(schema(), presets) };
}

// The upper limits keep the damage formula within exact integers, and a match's log readable.
function schema(): z.ZodMiniType<Draft> {
  const range = (least: number, most: number): z.ZodMiniType<Range> =>
    z.tuple([whole(least, most), whole(least, most)]);
  const skill = range(1, 100);
  const stats = {
    health: range(1, 1000),
    speed: skill,
    dexterity: skill,
    strength: skill,
    level: skill,
    armor: skill,
  };
  const race = z.strictObject({
    factor: z.number().check(z.gte(0.001), z.lte(10), z.multipleOf(0.001)),
    born: z._default(range(1, 9999), [1965, 1999]),
    trait: z._default(z.nullable(z.string()), null),
    ability: z.optional(z.nullable(z.enum(ABILITIES))),
    names: z.optional(z.strictObject({ en: z.string(), es: z.string() })),
    portrait: z.optional(z.enum(PORTRAITS)),
  });
  return z.strictObject({
    extends: z.null(),
    races: z.record(z.string(), z.nullable(race)),
    ranges: z.strictObject({ ...stats, age: range(0, 9999) }),
    generator: z.strictObject(stats),
    cardsPerPlayer: whole(1, 10),
    attacksPerRound: whole(0, 100),
    reward: z.enum(["health", "level", "random"]),
    rewardAmounts: z.strictObject({ health: whole(0, 1000), level: whole(0, 10) }),
    minimumDamage: whole(0, 1000),
    pick: z.enum(["random", "choice", "secret"]),
    draft: z.optional(z.nullable(z.strictObject({ spare: whole(0, 10) }))),
    blows: z.optional(z.enum(["rolled", "dealt"])),
    // Whole rules, as in a replay, may leave these out.
    critical: z._default(
      z.strictObject({ chance: whole(0, 100), percent: whole(100, 1000) }),
      presets.classic.critical,
    ),
    dodge: z._default(z.strictObject({ chance: whole(0, 90) }), presets.classic.dodge),
  });
}

function clamp({ generator, ranges }: Draft, stat: Stat): Range {
  const within = (value: number): number =>
    Math.min(Math.max(value, ranges[stat][0]), ranges[stat][1]);
  return [within(generator[stat][0]), within(generator[stat][1])];
}

function endProblems(rules: Rules): Problem[] {
  const allowed = {
    en: "at least 1, or a match might never end",
    es: "al menos 1, o la partida podría no terminar nunca",
  };
  return (["minimumDamage", "attacksPerRound"] as const)
    .filter((path) => rules[path] === 0)
    .map((path) => ({ path, ...expected(allowed, 0) }));
}

function raceProblems({ races }: Rules): Problem[] {
  const keys = Object.keys(races);
  if (keys.length < 1 || keys.length > 50) {
    const allowed = { en: "1 to 50 races", es: "de 1 a 50 razas" };
    return [{ path: "races", ...expected(allowed, keys.length) }];
  }
  const allowed = {
    en: "a race's name of up to 30 letters, digits, spaces and hyphens",
    es: "un nombre de raza de hasta 30 letras, cifras, espacios y guiones",
  };
  const shownNames = Object.entries(races).flatMap(([key, { names = {} }]) =>
    Object.entries<string>(names).map(([language, name]) => ({
      path: `races.${key}.names.${language}`,
      name,
    })),
  );
  return [...keys.map((name) => ({ path: "races", name })), ...shownNames]
    .filter(({ name }) => !RACE_KEY.test(name))
    .map(({ path, name }) => ({ path, ...expected(allowed, name) }));
}

function draftProblems(rules: Rules): Problem[] {
  if (characterCount(rules) <= MOST_CHARACTERS) return [];
  const room = MOST_CHARACTERS - 2 * rules.cardsPerPlayer;
  const allowed = {
    en: `at most ${room}, since a match has up to ${MOST_CHARACTERS} characters`,
    es: `como mucho ${room}, porque una partida tiene hasta ${MOST_CHARACTERS} personajes`,
  };
  return [{ path: "draft.spare", ...expected(allowed, rules.draft?.spare) }];
}

function abilityProblems({ races, blows }: Rules): Problem[] {
  if (blows === "dealt") return [];
  const allowed = { en: 'null, unless blows is "dealt"', es: 'null, salvo que blows sea "dealt"' };
  return Object.entries(races)
    .filter(([, { ability }]) => ability)
    .map(([key, { ability }]) => ({ path: `races.${key}.ability`, ...expected(allowed, ability) }));
}

function rangeProblems({ ranges, generator, races }: Rules): Problem[] {
  const all: (readonly [string, Range])[] = [
    ...Object.entries(ranges).map(([key, range]) => [`ranges.${key}`, range] as const),
    ...Object.entries(generator).map(([key, range]) => [`generator.${key}`, range] as const),
    ...Object.entries(races).map(([key, race]) => [`races.${key}.born`, race.born] as const),
  ];
  const ordered = { en: "the lower number first", es: "el número menor primero" };
  const reversed = all
    .filter(([, [least, most]]) => least > most)
    .map(([path, range]) => ({ path, ...expected(ordered, range) }));
  if (reversed.length > 0) return reversed;
  return STATS.flatMap((stat) => {
    const [least, most] = ranges[stat];
    if (generator[stat][0] >= least && generator[stat][1] <= most) return [];
    const allowed = {
      en: `a range within ranges.${stat}, [${least}, ${most}]`,
      es: `un intervalo dentro de ranges.${stat}, [${least}, ${most}]`,
    };
    return [{ path: `generator.${stat}`, ...expected(allowed, generator[stat]) }];
  });
}
