import {
  attempt,
  type Cause,
  expected,
  isTartariaError,
  type Localized,
  mapProblems,
  type Problem,
  TartariaError,
} from "@tartaria/core";
import { causeOf, checkOptions, checkShape, ErrorKind } from "@tartaria/core/engine";
import * as z from "zod/mini";
import type { Event } from "../match/events.js";
import type { Match } from "../match/match.js";
import { start } from "../match/play.js";
import type { Extensions } from "../rules/choices.js";
import { parseRules } from "../rules/parser.js";
import type { RulesInput } from "../rules/rules.js";
import type { Tile } from "../tiles/tile.js";

/** A play of a {@link RecordedHand}. */
export interface RecordedMove {
  /** Who played. */
  readonly seat: number;
  /** What. */
  readonly tile: Tile;
  /** The value of the face that it went on; null for the opening. */
  readonly face?: number | null;
  /** The head used, if several fit. */
  readonly head?: number;
  /** Which face, if equal ones differ. */
  readonly index?: number;
  /** How many options the player had, to be checked. */
  readonly legal?: number;
}

/** A hand as someone wrote it down. Passes and draws are left out. */
export interface RecordedHand {
  /** Each seat's tiles as dealt. */
  readonly hands: readonly (readonly Tile[])[];
  /** The rest in the order of drawing, if any was drawn. */
  readonly boneyard?: readonly Tile[];
  /** Who opened. */
  readonly starter: number;
  /** Every play, in order. */
  readonly moves: readonly RecordedMove[];
  /** Whether someone went out, and the signed points, to be checked. */
  readonly result?: { readonly won?: boolean; readonly points?: number };
}

/** What a {@link RecordedHand} is checked against. */
export interface RefereeOptions {
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** What the rules make of a recorded hand. */
export interface Verdict {
  /** How many options there were at each move. */
  readonly legal: number[];
  /** Whether it ended with nobody going out. */
  readonly blocked: boolean;
  /** The points made: positive for seats 0 and 2, negative for the others. */
  readonly points: number;
  /** Where the record's own counts or result say otherwise. */
  readonly disagreements: Problem[];
}

/** The error for a hand that someone recorded or typed. */
export const INVALID_HAND = new ErrorKind("invalid-hand", {
  en: "The recorded hand is not valid.",
  es: "La mano anotada no es válida.",
});

/**
 * Plays a {@link RecordedHand} through the rules, as any hand of a match. Throws `invalid-hand`,
 * naming the field or the move.
 */
export function referee(input: unknown, options: RefereeOptions = {}): Verdict {
  checkOptions(options, ["rules", "extensions"]);
  const { record, match, legal } = playRecord(input, options);
  const { result, scores } = match.view(0);
  if (!result) {
    throw INVALID_HAND.because("moves", "unfinished-hand", {
      en: "they stop before the hand's end, with seat {seat} to play",
      es: "terminan antes que la mano, y le toca al asiento {seat}",
      values: { seat: Number(match.turn) },
    });
  }
  const blocked = result.reason !== "out";
  const points = scores.reduce((sum, score, team) => (team % 2 ? sum - score : sum + score), 0);
  const claims = [
    ...record.moves.map(
      (move, index) => [`moves[${index}].legal`, move.legal, legal[index]] as const,
    ),
    ["result.won", record.result?.won, !blocked] as const,
    ["result.points", record.result?.points, points] as const,
  ];
  const disagreements = claims
    .filter(([, claimed, found]) => claimed !== undefined && claimed !== found)
    .map(([path, claimed, found]) => ({
      path,
      ...expected({ en: `${found} under these rules`, es: `${found} con estas reglas` }, claimed),
    }));
  return { legal, blocked, points, disagreements };
}

/** Plays a {@link RecordedHand} as far as it goes, and counts the options at each move. Throws `invalid-hand`. */
export function playRecord(
  input: unknown,
  options: RefereeOptions,
): { readonly record: RecordedHand; readonly match: Match; readonly legal: number[] } {
  const record = checkShape(schema(), input, INVALID_HAND);
  const match = open(record, options);
  const legal = record.moves.map((move, index) => {
    const options = attempt(() => makeMove(match, record, move));
    if (!isTartariaError(options)) return options;
    throw INVALID_HAND.at(`moves[${index}]`, atMove(index + 1, causeOf(options)));
  });
  return { record, match, legal };
}

function schema(): z.ZodMiniType<RecordedHand> {
  const tiles = z.array(z.array(z.int()));
  const optional = z.optional(z.int());
  return z.object({
    hands: z.array(tiles),
    boneyard: z.optional(tiles),
    starter: z.int().check(z.gte(0)),
    moves: z.array(
      z.object({
        seat: z.int(),
        tile: z.array(z.int()),
        face: z.nullish(z.int()),
        head: optional,
        index: optional,
        legal: optional,
      }),
    ),
    result: z.optional(z.object({ won: z.optional(z.boolean()), points: optional })),
  });
}

// A record does not say which hand of a match it was, so it gets the opening of a later one.
function open(record: RecordedHand, { rules: input, extensions }: RefereeOptions): Match {
  const given = parseRules(input, extensions);
  const rules = { ...given, seats: { ...given.seats, first: given.seats.later } };
  const { hands, boneyard, starter } = record;
  const dealt = (leader: number | undefined): Match => {
    const match = start({ seed: 0, rules, players: hands.length, hands: 1 }, extensions);
    match.apply({ type: "deal", hands, boneyard, leader });
    return match;
  };
  const match = INVALID_HAND.within("", () => mapProblems(inRecordFields, () => dealt(starter)));
  const byTiles = ["highest", "lowest"].includes(given.seats.later.lead);
  const due = byTiles ? dealt(undefined).turn : starter;
  if (due === starter) return match;
  const allowed = {
    en: `${due}, who has the ${given.seats.later.lead} tile`,
    es: `${due}, que tiene la ficha más ${given.seats.later.lead === "highest" ? "alta" : "baja"}`,
  };
  throw INVALID_HAND.expected("starter", allowed, starter);
}

function makeMove(match: Match, record: RecordedHand, move: RecordedMove): number {
  const { seat, tile, face = null, head, index } = move;
  if (match.over) throw refuse({ en: "the hand has already ended", es: "la mano ya ha terminado" });
  if (seat !== match.turn) {
    throw refuse({
      en: `seat ${seat} plays out of turn; seat ${match.turn} is to play`,
      es: `el asiento ${seat} juega fuera de turno; le toca al asiento ${match.turn}`,
    });
  }
  const options = match.legal().length;
  const events = match.apply({ type: "play", tile, face, head, index });
  if (events.some(({ type }) => type === "redeal-started") || match.view(seat).swap) {
    throw refuse({
      en: "a redeal or an exchange follows, which only a replay can record",
      es: "sigue un reparto o un intercambio, que solo una repetición puede anotar",
    });
  }
  if (!record.boneyard && events.some(isDraw)) {
    throw refuse({
      en: 'a draw follows, so the record needs a "boneyard" in the order of drawing',
      es: 'sigue un robo, así que hace falta un "boneyard" en el orden de robo',
    });
  }
  return options;
}

function isDraw(event: Event): boolean {
  return event.type === "exchange";
}

function refuse(reason: Localized): TartariaError {
  return new TartariaError("invalid-hand", reason);
}

/** A problem of a setup or a deal, with its field as a recorded hand or a position names it. */
export function inRecordFields(problem: Problem): Problem {
  if (problem.path === "leader") return { ...problem, path: "starter" };
  return problem.path === "players" ? { ...problem, path: "hands" } : problem;
}

/** A cause that names its move, counted from 1. */
export function atMove(move: number, { code, values, message }: Cause): Cause {
  const { en, es } = message;
  return {
    code,
    values: { ...values, move },
    message: { en: `move ${move}: ${en}`, es: `jugada ${move}: ${es}` },
  };
}
