// The deal behind a typed hand: what each player was seen to hold, and a guess at the rest.

import { because, quote, Random, type TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { INVALID_HAND } from "../analysis/referee.js";
import { fitsAny } from "../match/plays.js";
import { handSize } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Tile, tileName } from "../tiles/tile.js";
import type { TypedMove } from "./moves.js";
import { findReadings, moversOf, type Reading, type Seating } from "./readings.js";
import { type Spot, slip } from "./slips.js";
import type { TypedHand } from "./words.js";

/** By seat, the tiles that it played or is said to have kept. Throws `invalid-hand`, for the earliest slip. */
export function knownHands({ moves, left }: TypedHand, seating: Seating): Tile[][] {
  const { ruleset, players } = seating;
  const size = handSize(ruleset.rules, players.length);
  const inSet = new Set(ruleset.tiles.map(tileName));
  const seen = new Map<string, Spot>();
  const hands = players.map((): Tile[] => []);
  const give = (seat: number, { tile, spot }: TypedMove): TartariaError | undefined => {
    if (!tile) return undefined;
    const [name, player] = [tileName(tile), at(players, seat)];
    const first = seen.get(name);
    if (first) return repeated(name, spot, first);
    if (!inSet.has(name)) {
      return slip(
        spot,
        because("tile-not-in-set", {
          en: "{tile} is not in the set",
          es: "{tile} no es de este juego",
          values: { tile: name },
        }),
      );
    }
    seen.set(name, spot);
    if (at(hands, seat).push(tile) <= size) return undefined;
    return slip(
      spot,
      because("too-many-tiles", {
        en: "with {tile}, {player} would have had more than {limit} tiles",
        es: "con {tile}, {player} habría tenido más de {limit} fichas",
        values: { tile: name, player, limit: size },
      }),
    );
  };
  const check = (fault: TartariaError | undefined, movesBefore: number): void => {
    if (!fault) return;
    // An earlier move that does not fit is the likelier cause, and this throws for that.
    findReadings(moves.slice(0, movesBefore), seating);
    throw fault;
  };
  for (const [index, seat] of moversOf(moves, seating).entries()) {
    check(give(seat, at(moves, index)), index);
  }
  for (const { label, line, tiles } of left) {
    const named = players.findIndex(
      (name) => name.toLowerCase() === label.normalize("NFC").toLowerCase(),
    );
    const seat = named >= 0 ? named : Number(label) - 1;
    const unknown = because("unknown-player", {
      en: '{found} is no player; write a name from "players:", or "left 1" to "left {players}"',
      es: '{found} no es un jugador; escribe un nombre de "jugadores:", o de "quedan 1" a "quedan {players}"',
      values: { found: quote(label), players: players.length },
    });
    if (players[seat] === undefined) throw INVALID_HAND.with([{ line, ...unknown }]);
    for (const tile of tiles) check(give(seat, tile), moves.length);
  }
  return hands;
}

function repeated(name: string, again: Spot, first: Spot): TartariaError {
  const { move, line } = first;
  const before = move
    ? { en: `as move ${move}`, es: `jugada ${move}` }
    : { en: `on line ${line}`, es: `línea ${line}` };
  const cause = because("repeated-tile", {
    en: "{tile} has already appeared, {before}",
    es: "{tile} ya ha aparecido, en la {before}",
    values: { tile: name, before },
  });
  return slip(again, cause, [
    first,
    because("first-appearance", {
      en: "the slip may be this one instead",
      es: "puede que el error esté en esta",
    }),
  ]);
}

/** The known hands, each filled up with tiles that fit its passes; undefined if no deal does. */
export function fillHands(
  known: readonly (readonly Tile[])[],
  { gaps, table }: Reading,
  ruleset: Ruleset,
): Tile[][] | undefined {
  const { rules } = ruleset;
  const size = handSize(rules, known.length);
  const played = new Set(table.map(({ tile }) => tile));
  const opening = table[0]?.tile;
  const mayHold = (seat: number, tile: Tile): boolean => !fitsAny(ruleset, at(gaps, seat), tile);
  // A guessed tile must not be one that the rules would have made the leader open with.
  const mayGuess = (seat: number, tile: Tile): boolean =>
    mayHold(seat, tile) && (seat > 0 || !opening || !displaces(ruleset, tile, opening));
  if (
    known.some((tiles, seat) => tiles.some((tile) => !played.has(tile) && !mayHold(seat, tile)))
  ) {
    return undefined;
  }
  const taken = new Set(known.flat().map(tileName));
  const free = new Random("typed hand").shuffle(
    ruleset.tiles.filter((tile) => !taken.has(tileName(tile))),
  );
  // Bipartite matching: a seat takes a free tile, or one whose holder can find another.
  const holders = new Map<Tile, number>();
  const claim = (seat: number, tried: Set<number>): boolean => {
    tried.add(seat);
    const wanted = free.filter((tile) => mayGuess(seat, tile));
    const tile =
      wanted.find((one) => !holders.has(one)) ??
      wanted.find((one) => {
        const holder = holders.get(one) ?? seat;
        return !tried.has(holder) && claim(holder, tried);
      });
    if (tile) holders.set(tile, seat);
    return tile !== undefined;
  };
  for (const [seat, tiles] of known.entries()) {
    for (let count = tiles.length; count < size; count++)
      if (!claim(seat, new Set())) return undefined;
  }
  return known.map((tiles, seat) => [
    ...tiles,
    ...free.filter((tile) => holders.get(tile) === seat),
  ]);
}

/** The error for a reading that no deal fits. It names the first pass that cannot have been made. */
export function impossiblePass(
  { moves }: TypedHand,
  reading: Reading,
  known: readonly (readonly Tile[])[],
  seating: Seating,
): TartariaError {
  const { ruleset, order, players } = seating;
  const movers = moversOf(moves, seating);
  const gaps = order.map((): Reading["gaps"][number] => []);
  let laid = 0;
  for (const [index, { tile, spot }] of moves.entries()) {
    const seat = at(movers, index);
    if (tile) laid++;
    else gaps[seat] = [...at(gaps, seat), ...at(reading.table, laid - 1).faces];
    if (tile || fillHands(known, { ...reading, gaps }, ruleset)) continue;
    return slip(
      spot,
      because("false-pass", {
        en: "{player} passes, but must have held a tile that fitted",
        es: "{player} pasa, pero tenía que llevar una ficha que encajaba",
        values: { player: at(players, seat) },
      }),
    );
  }
  return slip(
    at(moves, 0).spot,
    because("wrong-opening", {
      en: "the rules call for another opening",
      es: "las reglas exigen otra salida",
    }),
  );
}

function displaces({ later }: Ruleset, tile: Tile, opening: Tile): boolean {
  const allowed = later.tiles([opening, tile]);
  return allowed.length > 0 && !allowed.includes(opening);
}
