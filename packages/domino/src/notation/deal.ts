// The deal behind a typed hand: what each player was seen to hold, and a guess at the rest.
import { type Localized, quote, Random, TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { INVALID } from "../analysis/referee.js";
import { fitsAny } from "../match/plays.js";
import { handSize } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Tile, tileName } from "../tiles/tile.js";
import type { Reading, Seating } from "./readings.js";
import { slip, type TypedHand } from "./words.js";

/** By seat, the tiles that it played or is said to have kept. Throws `invalid-hand`. */
export function knownHands(
  { moves, left }: TypedHand,
  { ruleset, order, players }: Seating,
): Tile[][] {
  const size = handSize(ruleset.rules, players.length);
  const unused = new Set(ruleset.tiles.map(tileName));
  const hands = players.map((): Tile[] => []);
  const give = (seat: number, tile: Tile): Localized | undefined => {
    const [name, player] = [tileName(tile), at(players, seat)];
    if (!unused.delete(name)) {
      return {
        en: `${name} has already appeared, or is not in the set`,
        es: `${name} ya ha aparecido, o no es de este juego`,
      };
    }
    if (at(hands, seat).push(tile) <= size) return undefined;
    return {
      en: `with ${name}, ${player} would have had more than ${size} tiles`,
      es: `con ${name}, ${player} habría tenido más de ${size} fichas`,
    };
  };
  for (const [index, { tile }] of moves.entries()) {
    const fault = tile && give(at(order, index % order.length), tile);
    if (fault) throw slip(index + 1, fault);
  }
  for (const { label, line, tiles } of left) {
    const named = players.findIndex(
      (name) => name.toLowerCase() === label.normalize("NFC").toLowerCase(),
    );
    const seat = named >= 0 ? named : Number(label) - 1;
    const unknown = {
      en: `${quote(label)} is no player; write a name from "players:", or "left 1" to "left ${players.length}"`,
      es: `${quote(label)} no es un jugador; escribe un nombre de "jugadores:", o de "quedan 1" a "quedan ${players.length}"`,
    };
    const message =
      players[seat] === undefined ? unknown : tiles.map((tile) => give(seat, tile)).find(Boolean);
    if (message) throw new TartariaError("invalid-hand", INVALID, [{ line, message }]);
  }
  return hands;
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
  { ruleset, order, players }: Seating,
): TartariaError {
  const gaps = order.map((): Reading["gaps"][number] => []);
  let laid = 0;
  for (const [index, { tile }] of moves.entries()) {
    const seat = at(order, index % order.length);
    if (tile) laid++;
    else gaps[seat] = [...at(gaps, seat), ...at(reading.table, laid - 1).faces];
    if (tile || fillHands(known, { ...reading, gaps }, ruleset)) continue;
    return slip(index + 1, {
      en: `${players[seat]} passes, but must have held a tile that fitted`,
      es: `${players[seat]} pasa, pero tenía que llevar una ficha que encajaba`,
    });
  }
  return slip(1, { en: "the rules call for another opening", es: "las reglas exigen otra salida" });
}

function displaces({ later }: Ruleset, tile: Tile, opening: Tile): boolean {
  const allowed = later.tiles([opening, tile]);
  return allowed.length > 0 && !allowed.includes(opening);
}
