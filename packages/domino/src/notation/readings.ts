// A typed move seldom says which end it went on. The moves that follow it nearly always do.
import { because, type Localized, listOf, type TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalPlay } from "../match/actions.js";
import type { TilePlayed } from "../match/events.js";
import { fitsAny, listOpenings, listPlays, outcomeOf } from "../match/plays.js";
import { seatAfter } from "../match/turns.js";
import { handSize } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Face } from "../tiles/faces.js";
import { type Tile, tileName } from "../tiles/tile.js";
import type { TypedMove } from "./moves.js";
import { type Remark, slip } from "./slips.js";

/** One way in which the typed moves could have been played. */
export interface Reading {
  /** By move: its play, or null for a pass. */
  readonly plays: readonly (LegalPlay | null)[];
  readonly table: readonly TilePlayed[];
  /** By seat, the faces that it has passed on. */
  readonly gaps: readonly (readonly Face[])[];
}

// Ambiguous moves multiply the readings. Past this many, only the first are followed.
const MOST_READINGS = 64;

/** Who plays a typed hand, and by what rules. Seat 0 leads. */
export interface Seating {
  readonly ruleset: Ruleset;
  /** The seats in their order of play. */
  readonly order: readonly number[];
  readonly players: readonly string[];
}

/** The seat that makes each of some moves. One that is out is passed over, if the rules say so. */
export function moversOf(moves: readonly TypedMove[], { ruleset, order }: Seating): number[] {
  const { rules } = ruleset;
  const left = order.map(() => handSize(rules, order.length));
  const table: { seat: number; left: number }[] = [];
  let next = at(order, 0);
  return moves.map(({ tile }) => {
    const seat = next;
    if (tile) left[seat] = at(left, seat) - 1;
    if (tile) table.push({ seat, left: at(left, seat) });
    next = seatAfter({ rules, order, table }, seat);
    return seat;
  });
}

/** Every reading of some moves. Throws `invalid-hand` for the first move that fits none of them. */
export function findReadings(moves: readonly TypedMove[], seating: Seating): Reading[] {
  const { ruleset, order } = seating;
  const movers = moversOf(moves, seating);
  let readings: Reading[] = [{ plays: [], table: [], gaps: order.map(() => []) }];
  for (const [index, move] of moves.entries()) {
    const seat = at(movers, index);
    const next = readings.flatMap((reading) => follow(reading, move, seat, ruleset, order));
    if (next.length === 0) throw explain(readings, moves.slice(0, index), move, seating);
    readings = next.slice(0, MOST_READINGS);
  }
  return readings;
}

function follow(
  reading: Reading,
  { tile, end }: TypedMove,
  seat: number,
  ruleset: Ruleset,
  order: readonly number[],
): Reading[] {
  const { plays, table, gaps } = reading;
  const faces = facesOf(reading);
  if (!tile) {
    const passed = gaps.with(seat, [...at(gaps, seat), ...faces]);
    return faces.length === 0 ? [] : [{ plays: [...plays, null], table, gaps: passed }];
  }
  if (fitsAny(ruleset, at(gaps, seat), tile)) return [];
  const { rules } = ruleset;
  const unscored = { hand: 1, scores: [0], target: null, turns: plays.length, passes: 0 };
  const situation = { rules, seat, order, hands: [], boneyard: [], table, faces, ...unscored };
  return optionsOf(ruleset, faces, tile, seat)
    .filter(({ face }) => end === undefined || face === null || face === end)
    .map((play) => {
      const face = faces[play.index ?? -1] ?? null;
      const laid = { ...play, seat, face, ...outcomeOf(ruleset, situation, play), left: 0 };
      return { plays: [...plays, play], table: [...table, laid], gaps };
    });
}

function facesOf({ table }: Reading): readonly Face[] {
  return table.at(-1)?.faces ?? [];
}

function optionsOf(
  ruleset: Ruleset,
  faces: readonly Face[],
  tile: Tile,
  seat: number,
): LegalPlay[] {
  return faces.length === 0 ? listOpenings([tile]) : listPlays(ruleset, faces, [tile], seat);
}

// A mistyped move often fits, and shows only when a later one does not. So the moves that it clashes with are named too.
function explain(
  readings: readonly Reading[],
  earlier: readonly TypedMove[],
  move: TypedMove,
  seating: Seating,
): TartariaError {
  const { tile, end, spot } = move;
  if (!tile)
    return slip(
      spot,
      because("opening-pass", {
        en: "a hand opens with a tile",
        es: "una mano se abre con una ficha",
      }),
    );
  const { ruleset, players } = seating;
  const movers = moversOf([...earlier, move], seating);
  const seat = at(movers, earlier.length);
  const [name, player] = [tileName(tile), at(players, seat)];
  const laid = earlier.filter(({ tile }) => tile);
  const fitting = readings.find((reading) =>
    optionsOf(ruleset, facesOf(reading), tile, seat).some(({ face }) => (end ?? face) === face),
  );
  if (fitting) {
    const passes = earlier.flatMap((one, index): Remark[] => {
      if (one.tile || movers[index] !== seat) return [];
      const { faces } = at(fitting.table, fitting.plays.slice(0, index).filter(Boolean).length - 1);
      const here = because("earlier-pass", {
        en: "{player} passes here",
        es: "aquí pasa {player}",
        values: { player },
      });
      return fitsAny(ruleset, faces, tile) ? [[one.spot, here]] : [];
    });
    const cause = because("passed-earlier", {
      en: "{player} plays {tile}, but passed earlier when it would have fitted; is a pass missing or one too many?",
      es: "{player} juega {tile}, pero antes pasó cuando habría encajado; ¿falta o sobra un pase?",
      values: { player, tile: name },
    });
    return slip(spot, cause, ...passes.slice(0, 1));
  }
  const tables = readings
    .slice(0, 2)
    .map((reading) => facesOf(reading).map(({ value }) => String(value)));
  const ends = (language: keyof Localized, joint: string): string =>
    [...new Set(tables.map((values) => listOf(values, language)))].join(joint);
  const openers = laid.flatMap((one, place): Remark[] => {
    const value = facesOf(at(readings, 0)).find(({ on }) => on === place)?.value;
    if (value === undefined) return [];
    const left = because("open-end", {
      en: "this left the {value} open",
      es: "dejó abierto el {value}",
      values: { value },
    });
    return [[one.spot, left]];
  });
  const cause = because("tile-does-not-fit", {
    en: "{tile} does not fit{onEnd}; the ends are {ends}",
    es: "{tile} no encaja{onEnd}; los extremos son {ends}",
    values: {
      tile: name,
      onEnd: end === undefined ? "" : { en: ` on ${end}`, es: ` en el ${end}` },
      ends: { en: ends("en", ", or "), es: ends("es", ", o ") },
    },
  });
  return slip(spot, cause, ...openers);
}
