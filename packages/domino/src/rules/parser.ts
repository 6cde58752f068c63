import { because, expected, isObject, type Problem } from "@tartaria/core";
import {
  checkShape,
  deepFreeze,
  INVALID_RULES,
  makeRulesSchema,
  resolveRules,
  whole,
} from "@tartaria/core/engine";
import * as z from "zod/mini";
import { MOST_PASSES } from "../match/ending.js";
import { MOST_FACES } from "../tiles/faces.js";
import { countTiles } from "../tiles/tile.js";
import { BUILT_IN } from "./built-in-choices.js";
import type { Choices, Extensions } from "./choices.js";
import { contradictions } from "./contradictions.js";
import { presets } from "./presets.js";
import { playerCounts, type Rules } from "./rules.js";
import { checkSetSize, makeRuleset } from "./ruleset.js";

const MOST_TILES = 10_000;
const MOST_POINTS = 1_000_000;

/**
 * Checks rules: a preset's name, or an object that overrides a preset. Throws `unknown-preset` or
 * `invalid-rules`, which also covers a set too small for its hands and hands that might not end.
 */
export function parseRules(input?: unknown, extensions?: Extensions): Rules {
  const resolved = resolveRules(input, presets);
  if (Object.values<unknown>(presets).includes(resolved)) return resolved as Rules;
  const rules = withOwnTarget(checkShape(schema(), resolved, INVALID_RULES), input);
  const problems = [sizeProblems, seatProblems, playProblems, contradictions].flatMap((check) =>
    check(rules),
  );
  if (problems.length > 0) throw INVALID_RULES.with(problems);
  checkSetSize(makeRuleset(rules, extensions), rules.seats.players[0]);
  return deepFreeze(rules);
}

/** The JSON Schema of a rules file. The package ships it as `rules.schema.json`. */
export function rulesSchema(): Record<string, unknown> {
  const withExamples = (kind: keyof Choices): z.ZodMiniString =>
    z.string().check(z.meta({ examples: Object.keys(BUILT_IN[kind]) }));
  return { title: "Domino rules", ...makeRulesSchema(schema(withExamples), presets) };
}

// A file that names a target means it for every number of players, unless it says otherwise.
function withOwnTarget(rules: Rules, input: unknown): Rules {
  const given = isObject(input) && isObject(input.score) ? input.score : {};
  const overrides =
    rules.score.targets && given.target !== undefined && given.targets === undefined;
  return overrides ? { ...rules, score: { ...rules.score, targets: null } } : rules;
}

function schema(
  choice: (kind: keyof Choices) => z.ZodMiniString = () => z.string(),
): z.ZodMiniType<Rules> {
  const opening = z.strictObject({ lead: choice("lead"), tile: choice("opening") });
  const trigger = { when: choice("trigger"), count: z._default(whole(1, 100), 1) };
  const size = whole(1, 100);
  const byPlayers = (value: z.ZodMiniInt): z.ZodMiniType<Record<string, number>> =>
    z.partialRecord(z.enum(["2", "3", "4", "5", "6", "7", "8"]), value) as z.ZodMiniType<
      Record<string, number>
    >;
  const flag = z.optional(z.boolean());
  const off = z._default(z.boolean(), false);
  const points = whole(0, MOST_POINTS);
  const bonus = z.strictObject({
    when: choice("bonus"),
    points: z.union([points, z.array(points).check(z.minLength(1), z.maxLength(100))]),
    canWin: z._default(z.boolean(), true),
  });
  return z.strictObject({
    extends: z.null(),
    set: z.strictObject({
      highest: whole(0, 18),
      heads: whole(2, 4),
      doubles: z.boolean(),
      filter: choice("filter"),
      hand: z.union([size, byPlayers(size)]),
    }),
    seats: z.strictObject({
      players: z.tuple([whole(2, 8), whole(2, 8)]),
      teams: z.nullable(whole(2, 8)),
      orAlone: flag,
      direction: choice("direction"),
      first: opening,
      later: opening,
      tied: z.nullish(opening),
      afterReset: z.nullish(opening),
    }),
    fit: z.strictObject({
      matchers: z.array(choice("matcher")).check(z.minLength(1), z.maxLength(20)),
      sum: whole(0, 36),
    }),
    table: z.strictObject({
      spinners: choice("spinners"),
      faces: z.nullable(whole(1, MOST_FACES)),
    }),
    draw: choice("draw"),
    redeal: z.nullable(
      z.strictObject({ ...trigger, tiles: size, chosen: z._default(z.boolean(), true) }),
    ),
    exchange: z.nullable(
      z.strictObject({
        ...trigger,
        required: whole(0, 100),
        permitted: size,
        extra: z._default(whole(-100, 100), 0),
      }),
    ),
    end: z.strictObject({
      out: z.boolean(),
      block: z.boolean(),
      passes: z.nullable(whole(1, MOST_PASSES)),
      emptyBoneyard: z.boolean(),
      also: z.array(choice("ending")).check(z.maxLength(20)),
      wholeTeam: flag,
    }),
    score: z.strictObject({
      tile: choice("tileWorth"),
      hand: choice("total"),
      team: choice("total"),
      counts: choice("counts"),
      block: choice("block"),
      play: choice("play"),
      roundTo: whole(1, 100),
      target: whole(1, MOST_POINTS),
      against: flag,
      doubleBlank: z.nullish(whole(0, 1000)),
      fixed: z.optional(whole(1, MOST_POINTS)),
      tie: z.optional(z.enum(["nobody", "leader"])),
      divideBy: z.optional(whole(1, 100)),
      reset: z.optional(choice("reset")),
      targets: z.nullish(byPlayers(whole(1, MOST_POINTS))),
      exact: flag,
    }),
    name: z.optional(z.string()),
    centre: z.nullish(
      z.strictObject({ arms: z._default(whole(0, 8), 1), trains: off, cover: off, chain: flag }),
    ),
    doubles: z.nullish(
      z.strictObject({ arms: z._default(whole(1, 4), 1), cover: off, again: off }),
    ),
    reserve: z.optional(whole(0, 100)),
    bonuses: z.optional(z.record(z.string(), z.nullable(bonus))),
  });
}

function sizeProblems({ set }: Rules): Problem[] {
  const count = countTiles(set.highest, set.heads);
  if (count > MOST_TILES) {
    const allowed = { en: `at most ${MOST_TILES} tiles`, es: `como mucho ${MOST_TILES} fichas` };
    return [{ path: "set", ...expected(allowed, count) }];
  }
  if (typeof set.hand === "number" || Object.keys(set.hand).length > 0) return [];
  const allowed = { en: "a size for some number of players", es: "algún tamaño de mano" };
  return [{ path: "set.hand", ...expected(allowed, set.hand) }];
}

function seatProblems(rules: Rules): Problem[] {
  const { players, teams } = rules.seats;
  const [least, most] = players;
  if (least > most) {
    const allowed = { en: "the lower number first", es: "el número menor primero" };
    return [{ path: "seats.players", ...expected(allowed, players) }];
  }
  if (playerCounts(rules).length > 0) return [];
  const allowed = {
    en: `null, or a number of equal teams that ${least === most ? least : `${least} to ${most}`} players (seats.players) can form`,
    es: `null, o un número de equipos iguales que puedan formar ${least === most ? least : `de ${least} a ${most}`} jugadores (seats.players)`,
  };
  return [{ path: "seats.teams", ...expected(allowed, teams) }];
}

function playProblems({ exchange, end }: Rules): Problem[] {
  const problems: Problem[] = [];
  if (exchange && exchange.required > exchange.permitted) {
    const allowed = {
      en: `at most exchange.permitted, ${exchange.permitted}`,
      es: `como mucho exchange.permitted, ${exchange.permitted}`,
    };
    problems.push({ path: "exchange.required", ...expected(allowed, exchange.required) });
  }
  if (!end.block && end.passes === null) {
    const cause = because("endless-hand", {
      en: "a hand in which nobody can play would never end; set end.block or end.passes",
      es: "una mano en la que nadie puede jugar no acabaría nunca; usa end.block o end.passes",
    });
    problems.push({ path: "end", ...cause });
  }
  return problems;
}
