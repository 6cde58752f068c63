import { attempt, isTartariaError, TartariaError } from "@tartaria/core";
import { at, checkOptions, checkShape, ErrorKind } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { inRecordFields } from "../analysis/referee.js";
import { checkEffort } from "../bots/effort.js";
import type { LegalPlay } from "../match/actions.js";
import { anySeat, makeTaker } from "../match/deal.js";
import { Hand } from "../match/hand.js";
import { fitsAny } from "../match/plays.js";
import { makeTeams, parseSetup } from "../match/setup.js";
import type { Extensions } from "../rules/choices.js";
import type { Rules, RulesInput } from "../rules/rules.js";
import { makeRuleset, type Ruleset } from "../rules/ruleset.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import { Budget } from "./budget.js";
import { balance, isFreeOfChance, search } from "./search.js";

/** A hand in progress, with every tile in sight. */
export interface Position {
  /** Each seat's tiles. */
  readonly hands: readonly (readonly Tile[])[];
  /** The open faces, oldest first; null on an empty table. */
  readonly ends: readonly number[] | null;
  /** The seat that is to play. */
  readonly turn: number;
  /** What may still be drawn, in that order. Rules with drawing need it. */
  readonly boneyard?: readonly Tile[];
}

/** How to solve a {@link Position}. */
export interface SolveOptions {
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** The most positions to visit; by default 20 million, a few seconds' worth. */
  readonly budget?: number;
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** What perfect play comes to. */
export interface Solution {
  /** The points still to come: positive for seats 0 and 2. */
  readonly value: number;
  /** A play that gets them, or null if the seat must pass or draw. */
  readonly best: LegalPlay | null;
  /** How much of the budget it took. */
  readonly positions: number;
}

const INVALID_POSITION = new ErrorKind("invalid-position", {
  en: "The position is not valid.",
  es: "La posición no es válida.",
});

/**
 * Solves a {@link Position} for two sides, as any hand of a match but the first. Throws
 * `invalid-position`, `unsolvable-rules`, or `over-budget` for one that is too large.
 */
export function solve(input: unknown, options: SolveOptions = {}): Solution {
  checkOptions(options, ["rules", "budget", "extensions"]);
  checkEffort("budget", options.budget);
  const position = checkShape(schema(), input, INVALID_POSITION);
  const hand = openHand(position, options);
  const held = at(hand.hands, position.turn);
  const canPlay =
    position.ends === null || held.some((tile) => fitsAny(hand.context.ruleset, hand.faces, tile));
  hand.run([]);
  const budget = new Budget(options.budget);
  const { value, best } = search(hand, budget);
  return {
    value: value + balance(hand),
    best: canPlay && best?.type === "play" ? best : null,
    positions: budget.size - budget.left,
  };
}

function schema(): z.ZodMiniType<Position> {
  const tiles = z.array(z.array(z.int()));
  return z.object({
    hands: z.array(tiles.check(z.minLength(1))),
    ends: z.nullable(z.array(z.int())),
    turn: z.int(),
    boneyard: z.optional(tiles),
  });
}

function openHand(position: Position, { rules: given, extensions }: SolveOptions): Hand {
  const { ends, turn } = position;
  const players = position.hands.length;
  const { rules } = asPosition(() => parseSetup({ seed: 0, rules: given, players }, extensions));
  const teams = makeTeams(rules, players);
  checkSolvable(rules, teams.length);
  const ruleset = makeRuleset(rules, extensions);
  const seats = ruleset.direction(players, 2);
  if (!seats.includes(turn)) {
    throw INVALID_POSITION.expected("turn", anySeat(players), turn);
  }
  if (rules.draw !== "never" && !position.boneyard) {
    const allowed = {
      en: "the tiles left to draw, in order, or []",
      es: "las fichas que quedan por robar, en orden, o []",
    };
    throw INVALID_POSITION.expected("boneyard", allowed, undefined);
  }
  const take = makeTaker(ruleset);
  const named = (tiles: readonly Tile[], path: string): Tile[] =>
    asPosition(() => take.some(tiles, tiles.length, path));
  const hands = position.hands.map((tiles, seat) => named(tiles, `hands[${seat}]`));
  const boneyard = named(position.boneyard ?? [], "boneyard").reverse();
  const order = seats.map((_, step) => at(seats, (seats.indexOf(turn) + step) % players));
  const context = { ruleset, seed: "", number: 2, teams, order, target: null };
  const hand = new Hand(context, hands, boneyard, [0, 0]);
  if (ends === null) return hand;
  // The engine tells an opening by an empty table, so one tile stands for all those laid.
  const faces = readFaces(ends, ruleset);
  const left = at(hands, turn).length;
  const laid = { seat: turn, tile: ends, head: 0, face: null, index: null, points: 0, left };
  hand.table.push({ type: "play", faces, ...laid });
  hand.faces = faces;
  return hand;
}

function readFaces(ends: readonly number[], { rules }: Ruleset): Face[] {
  const { set, table, score } = rules;
  if (table.spinners !== "none" || score.play !== "none" || rules.doubles) {
    const allowed = {
      en: "null: under these rules it matters which ends are doubles, and a list cannot say",
      es: "null: con estas reglas importa qué extremos son dobles, y una lista no lo dice",
    };
    throw INVALID_POSITION.expected("ends", allowed, ends);
  }
  const most = set.heads === 2 ? Math.min(2, table.faces ?? 2) : (table.faces ?? Infinity);
  const least = Math.min(set.heads, most);
  const inSet = ends.every((value) => value >= 0 && value <= set.highest);
  if (inSet && ends.length >= least && ends.length <= most) {
    return ends.map((value) => ({ value, kind: "plain", on: 0 }));
  }
  const count = least === most ? least : `${least}+`;
  const allowed = {
    en: `null, or ${count} values from 0 to ${set.highest}`,
    es: `null, o ${count} valores de 0 a ${set.highest}`,
  };
  throw INVALID_POSITION.expected("ends", allowed, ends);
}

function checkSolvable(rules: Rules, sides: number): void {
  if (sides !== 2) {
    throw new TartariaError("unsolvable-rules", {
      en: `The solver needs two sides, and these players make ${sides}.`,
      es: `Para resolver hacen falta dos bandos, y estos jugadores forman ${sides}.`,
    });
  }
  if (rules.centre) {
    throw new TartariaError("unsolvable-rules", {
      en: "These rules start from a centre, whose trains and duties a list of ends cannot describe.",
      es: "Estas reglas parten de un centro, cuyos trenes y obligaciones no caben en una lista de extremos.",
    });
  }
  if (isFreeOfChance(rules)) return;
  throw new TartariaError("unsolvable-rules", {
    en: "Redeals and exchanges shuffle the tiles, so these rules have no exact solution.",
    es: "Los repartos e intercambios barajan las fichas, así que estas reglas no tienen solución exacta.",
  });
}

function asPosition<Result>(work: () => Result): Result {
  const result = attempt(work);
  if (!isTartariaError(result)) return result;
  if (!["invalid-setup", "illegal-action"].includes(result.code)) throw result;
  throw INVALID_POSITION.with(result.problems.map(inRecordFields));
}
