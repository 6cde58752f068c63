// Puzzles are found by playing hands between bots, and looking for a turn at which one move is far ahead.
import { gameSeed, nameSeats, Random, type Seed, TartariaError } from "@tartaria/core";
import { at, badOption, checkOptions, oneOf, parseSeed, wholeNumber } from "@tartaria/core/engine";
import { blocker } from "../bots/blocker.js";
import type { Decision } from "../bots/guesses.js";
import { EXPERT, usualSamples } from "../bots/ratings.js";
import { findReason } from "../coach/reasons.js";
import { THEMES, type Theme, themeNames } from "../coach/themes.js";
import { Weighing, worthOfPip } from "../coach/weighing.js";
import { Match } from "../match/match.js";
import { parseSetup, type Setup } from "../match/setup.js";
import type { Extensions } from "../rules/choices.js";
import type { RulesInput } from "../rules/rules.js";
import { makeRuleset, type Ruleset } from "../rules/ruleset.js";
import { lackedValues } from "../seats/known.js";
import { isDouble } from "../tiles/tile.js";
import { dayNumber } from "./days.js";
import { isHeaviest, type Puzzle, plainDifficulties, posePuzzle } from "./puzzle.js";

/** Which puzzle to make. Give a `date` or a `seed`. */
export interface PuzzleOptions {
  /** A day as `YYYY-MM-DD`. The days take the themes in turn. */
  readonly date?: string;
  /** Any other seed. */
  readonly seed?: Seed;
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** By default any. */
  readonly theme?: Theme;
  /** From 1 to 5; by default any. If none of that level turns up soon, one of a level near it is taken. */
  readonly level?: number;
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** A puzzle's best move beats every other by this many pips. Half the margin is added, so that a longer run agrees. */
const LEAST_LEAD = 5;
/** A turn is first judged roughly, with this share of the usual guesses. */
const ROUGH_SHARE = 1 / 64;
/** With more tiles in hand, few turns are decisive, and each is slow to judge. */
const MOST_HELD = 5;
/** After so many turns have been judged, or so many hands played, the level may be one further off. */
const [TURNS_A_LEVEL, HANDS_A_LEVEL] = [70, 400];
/** After so many hands, a day's puzzle may have any theme. */
const HANDS_FOR_A_DAY = 600;
const MOST_HANDS = 4000;
const DAILY_LEVEL = 3;

/**
 * Makes a puzzle with one right answer, for a reason that has a theme. The same options give the same puzzle
 * everywhere. Throws `invalid-option`, `no-puzzle` if the rules give none, or as `parseRules` does.
 */
export function makePuzzle(options: PuzzleOptions): Puzzle {
  checkPuzzleOptions(options);
  const { date, rules, extensions } = options;
  const seed = date === undefined ? parseSeed(options.seed) : `daily ${date}`;
  const themeOfDay = date === undefined ? undefined : at(THEMES, dayNumber(date) % THEMES.length);
  const { level = date === undefined ? undefined : DAILY_LEVEL } = options;
  const given = parseSetup({ seed, rules, hands: 1 }, extensions);
  const setup = { ...given, players: nameSeats(given.players.map(() => undefined)) };
  const ruleset = makeRuleset(setup.rules, extensions);
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.level - (level ?? puzzle.level));
  let nearest: Puzzle | undefined;
  let judged = 0;
  for (let hand = 0; hand < MOST_HANDS; hand++) {
    const theme = options.theme ?? (hand < HANDS_FOR_A_DAY ? themeOfDay : undefined);
    const leeway = Math.floor(judged / TURNS_A_LEVEL + hand / HANDS_A_LEVEL);
    for (const [match, decision] of turnsOf({ ...setup, seed: gameSeed(seed, hand) }, ruleset)) {
      if (distanceAtLeast(decision, level) > leeway || !maySuit(decision, theme)) continue;
      judged++;
      if (!isPromising(decision, theme)) continue;
      const puzzle = posePuzzle(match.snapshot(), { extensions });
      if (!isSound(puzzle, theme)) continue;
      if (!nearest || distance(puzzle) < distance(nearest)) nearest = puzzle;
    }
    if (nearest && distance(nearest) <= leeway) return nearest;
  }
  const { en, es } = options.theme ? themeNames[options.theme] : { en: "", es: "" };
  throw new TartariaError("no-puzzle", {
    en: `No puzzle${en && ` about “${en}”`} was found under these rules.`,
    es: `No se encontró ningún problema${es && ` de «${es}»`} con estas reglas.`,
  });
}

function checkPuzzleOptions(options: PuzzleOptions): void {
  checkOptions(options, ["date", "seed", "rules", "theme", "level", "extensions"]);
  const { date, seed, theme, level = 1 } = options;
  if (date !== undefined && seed !== undefined) {
    throw badOption("seed", { en: "none, with a date", es: "ninguna, si hay fecha" }, seed);
  }
  if (date !== undefined && Number.isNaN(dayNumber(date))) {
    throw badOption("date", { en: "a day as YYYY-MM-DD", es: "un día como AAAA-MM-DD" }, date);
  }
  if (theme !== undefined && !THEMES.includes(theme))
    throw badOption("theme", oneOf(THEMES), theme);
  if (![1, 2, 3, 4, 5].includes(level)) throw badOption("level", wholeNumber(1, 5), level);
}

// The turns of one hand at which the first seat has a choice of plays.
function* turnsOf(setup: Setup, ruleset: Ruleset): Generator<readonly [Match, Decision]> {
  const match = new Match(setup, ruleset);
  const random = new Random(setup.seed, "domino puzzle");
  for (match.apply({ type: "advance" }); match.turn !== null; ) {
    const legal = match.legal();
    const view = legal.length > 1 ? match.view(match.turn) : undefined;
    if (view?.seat === 0 && !view.swap && view.table.length > 0 && view.tiles.length <= MOST_HELD) {
      yield [match, { view, legal, ruleset }];
    }
    match.apply(view ? blocker(view, legal, random, ruleset) : at(legal, 0));
  }
}

// How far a turn's level must be from the one wanted. Before it is judged, its level is known only to within two.
function distanceAtLeast({ view, legal }: Decision, level: number | undefined): number {
  const shown = 1 + plainDifficulties(view, legal).filter(Boolean).length;
  return level === undefined ? 0 : Math.max(0, shown - level, level - shown - 2);
}

function maySuit({ view, legal }: Decision, theme: Theme | undefined): boolean {
  if (theme === "double") return legal.some((one) => "tile" in one && isDouble(one.tile));
  if (theme === "passes" && lackedValues(view).flat().length === 0) return false;
  if (theme === "partner" && view.teams.length === view.players.length) return false;
  return !legal.every((one) => isHeaviest(legal, one));
}

function isPromising(decision: Decision, theme: Theme | undefined): boolean {
  const { view, legal } = decision;
  const samples = Math.ceil(Math.max(16, ROUGH_SHARE * usualSamples(decision, EXPERT)));
  const rough = new Weighing(decision, { samples, seed: "rough" }, legal);
  const [nearest] = legal
    .filter((action) => action !== rough.best)
    .map((action) => ({ action, ...rough.lossOf(action) }))
    .sort((one, other) => one.cost - other.cost);
  if (!nearest || nearest.cost < LEAST_LEAD * worthOfPip(view.rules)) return false;
  const found = findReason(rough, nearest.action, true).theme;
  return suits(found, theme) && (found === "double" || !isHeaviest(legal, rough.best));
}

// Shedding a double is the one idea that may come down to laying the heaviest tile.
function isSound(puzzle: Puzzle, wanted: Theme | undefined): boolean {
  const { view, legal, best, theme, options } = puzzle;
  const lead = LEAST_LEAD * worthOfPip(view.rules);
  return (
    options.every(
      ({ cost, margin }, option) =>
        option === best || cost >= Math.max(lead + margin / 2, 2 * margin),
    ) &&
    suits(theme ?? undefined, wanted) &&
    (theme === "double" || !isHeaviest(legal, at(legal, best)))
  );
}

function suits(theme: Theme | undefined, wanted: Theme | undefined): boolean {
  return theme !== undefined && theme === (wanted ?? theme);
}
