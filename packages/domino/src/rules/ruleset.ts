import { expected, type Problem } from "@tartaria/core";
import { checkOptions, INVALID_RULES, oneOf } from "@tartaria/core/engine";
import type { HandEnded } from "../match/events.js";
import { allTiles, isDouble, pips, type Tile } from "../tiles/tile.js";
import { BUILT_IN } from "./built-in-choices.js";
import type { Choices, Extensions } from "./choices.js";
import {
  type BonusRules,
  handSize,
  listBonuses,
  type Opening,
  type Rules,
  type SpecialOpening,
} from "./rules.js";

/** An {@link Opening}'s functions. */
export interface Opener {
  readonly lead: Choices["lead"];
  readonly tiles: Choices["opening"];
}

/** A bonus, with the function that tells who earns it. */
export interface Bonus extends BonusRules {
  readonly name: string;
  readonly claim: Choices["bonus"];
}

/** Rules with each name turned into its function, and their set of tiles made. */
export interface Ruleset
  extends Pick<Choices, "direction" | "spinners" | "draw" | "tileWorth" | "counts" | "block"> {
  readonly rules: Rules;
  readonly tiles: readonly Tile[];
  readonly first: Opener;
  readonly later: Opener;
  readonly tied: Opener | undefined;
  readonly afterReset: Opener | undefined;
  readonly fits: Choices["matcher"];
  readonly redeal: Choices["trigger"] | undefined;
  readonly exchange: Choices["trigger"] | undefined;
  readonly endings: readonly Choices["ending"][];
  readonly handWorth: Choices["total"];
  readonly teamWorth: Choices["total"];
  /** Absent if plays never score. */
  readonly play: Choices["play"] | undefined;
  readonly bonuses: readonly Bonus[];
  readonly reset: Choices["reset"] | undefined;
}

/** Looks up every choice that rules name. Throws `invalid-rules` for those that nothing defines. */
export function makeRuleset(rules: Rules, extensions?: Extensions): Ruleset {
  if (extensions) checkOptions(extensions, Object.keys(BUILT_IN), "extensions");
  const problems: Problem[] = [];
  const find = <Kind extends keyof Choices>(
    kind: Kind,
    name: string,
    path: string,
  ): Choices[Kind] => {
    const own = extensions?.[kind];
    const known = own ? { ...BUILT_IN[kind], ...own } : BUILT_IN[kind];
    if (!Object.hasOwn(known, name)) {
      problems.push({
        ...unknownChoice(path, name, Object.keys(known)),
        extension: `${kind}.${name}`,
      });
    }
    return known[name] as Choices[Kind];
  };
  const opener = ({ lead, tile }: Opening, path: string): Opener => ({
    lead: find("lead", lead, `${path}.lead`),
    tiles: find("opening", tile, `${path}.tile`),
  });
  const { set, seats, fit, redeal, exchange, score } = rules;
  const filter = find("filter", set.filter, "set.filter");
  const tiles: Tile[] = [];
  const ruleset: Ruleset = {
    rules,
    tiles,
    direction: find("direction", seats.direction, "seats.direction"),
    first: opener(seats.first, "seats.first"),
    later: opener(seats.later, "seats.later"),
    tied: seats.tied ? opener(seats.tied, "seats.tied") : undefined,
    afterReset: seats.afterReset ? opener(seats.afterReset, "seats.afterReset") : undefined,
    fits: anyOf(fit.matchers.map((name) => find("matcher", name, "fit.matchers"))),
    spinners: find("spinners", rules.table.spinners, "table.spinners"),
    draw: find("draw", rules.draw, "draw"),
    redeal: redeal ? find("trigger", redeal.when, "redeal.when") : undefined,
    exchange: exchange ? find("trigger", exchange.when, "exchange.when") : undefined,
    endings: rules.end.also.map((name) => find("ending", name, "end.also")),
    tileWorth: withDoubleBlank(find("tileWorth", score.tile, "score.tile"), score.doubleBlank),
    handWorth: find("total", score.hand, "score.hand"),
    teamWorth: find("total", score.team, "score.team"),
    counts: find("counts", score.counts, "score.counts"),
    block: find("block", score.block, "score.block"),
    play: score.play === "none" ? undefined : find("play", score.play, "score.play"),
    bonuses: listBonuses(rules).map((bonus) => ({
      ...bonus,
      claim: find("bonus", bonus.when, `bonuses.${bonus.name}.when`),
    })),
    reset:
      score.reset === undefined || score.reset === "never"
        ? undefined
        : find("reset", score.reset, "score.reset"),
  };
  if (problems.length > 0) throw INVALID_RULES.with(problems);
  for (const tile of allTiles(set.highest, set.heads)) {
    if ((set.doubles || !isDouble(tile)) && filter(tile)) tiles.push(tile);
  }
  return ruleset;
}

/** Who opens a hand, numbered from 1, and with what. */
export function openerOf(ruleset: Ruleset, hand: number, special?: SpecialOpening): Opener {
  if (hand === 1) return ruleset.first;
  return (special && ruleset[special]) ?? ruleset.later;
}

/** The special opening that the end of a hand calls for, if the rules have it. */
export function openingAfter(
  { seats }: Rules,
  last: HandEnded | null | undefined,
): SpecialOpening | undefined {
  if (last?.reset && seats.afterReset) return "afterReset";
  return last?.winner === null && seats.tied ? "tied" : undefined;
}

/** Throws `invalid-rules` if the set is too small to deal to this many players. */
export function checkSetSize({ rules, tiles }: Ruleset, players: number): void {
  const each = handSize(rules, players);
  const needed = each * players;
  const available = tiles.length - (rules.centre ? 1 : 0);
  if (needed <= available) return;
  const besides = rules.centre ? { en: " besides the centre", es: " aparte del centro" } : "";
  throw INVALID_RULES.because("set.hand", "set-too-small", {
    en: "{players} hands of {each} need {needed} tiles, and the set has {available}{besides}; deal fewer, or use a larger set",
    es: "{players} manos de {each} necesitan {needed} fichas, y el juego tiene {available}{besides}; reparte menos, o usa un juego mayor",
    values: { players, each, needed, available, besides },
  });
}

function withDoubleBlank(worth: Choices["tileWorth"], blank?: number | null): Choices["tileWorth"] {
  return typeof blank === "number" ? (tile) => (pips(tile) === 0 ? blank : worth(tile)) : worth;
}

function anyOf(matchers: readonly Choices["matcher"][]): Choices["matcher"] {
  return matchers.reduce(
    (one, other) => (head, face, tile, rules) =>
      one(head, face, tile, rules) || other(head, face, tile, rules),
  );
}

function unknownChoice(path: string, name: string, known: readonly string[]): Problem {
  const allowed =
    known.length > 0
      ? oneOf(known)
      : { en: "the name of an extension", es: "el nombre de una extensión" };
  return { path, ...expected(allowed, name) };
}
