import type { Localized, Random } from "@tartaria/core";
import { ErrorKind } from "@tartaria/core/engine";
import { handSize } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import { centreOf } from "../tiles/faces.js";
import { sameTile, type Tile, tileKey, tileName } from "../tiles/tile.js";
import type { Deal } from "./actions.js";

const INVALID_DEAL = new ErrorKind("illegal-action", {
  en: "The deal is not valid.",
  es: "El reparto no es válido.",
});

/** The tiles of a new hand. */
export interface Dealt {
  readonly hands: readonly (readonly Tile[])[];
  /** In the order of drawing. */
  readonly boneyard: readonly Tile[];
}

/** The tiles to deal from, and the rules to deal by. */
type Stock = Pick<Ruleset, "tiles" | "rules">;

/** The set without a hand's centre, if it has one. */
export function stockOf(ruleset: Ruleset, hand: number): Stock {
  const { rules, tiles } = ruleset;
  const centre = centreOf(rules, hand);
  return centre ? { rules, tiles: tiles.filter((tile) => !sameTile(tile, centre)) } : ruleset;
}

/** Shuffles the set and deals it. */
export function dealAtRandom({ tiles, rules }: Stock, players: number, random: Random): Dealt {
  const shuffled = random.shuffle(tiles.slice());
  const size = handSize(rules, players);
  const hands: Tile[][] = [];
  for (let seat = 0; seat < players; seat++)
    hands.push(shuffled.slice(seat * size, (seat + 1) * size));
  return { hands, boneyard: shuffled.slice(players * size) };
}

/** Checks a deal that is named outright. Throws `illegal-action` with the place. */
export function checkDeal(ruleset: Stock, players: number, deal: Deal, random: Random): Dealt {
  const take = makeTaker(ruleset);
  const size = handSize(ruleset.rules, players);
  const hands = list(deal.hands, players, "hands", { en: "hands", es: "manos" }).map((hand, seat) =>
    take.some(hand, size, `hands[${seat}]`),
  );
  const { leader } = deal;
  if (leader !== undefined && !(Number.isInteger(leader) && leader >= 0 && leader < players)) {
    throw INVALID_DEAL.expected("leader", anySeat(players), leader);
  }
  const rest = take.rest();
  if (deal.boneyard === undefined) return { hands, boneyard: random.shuffle(rest) };
  return { hands, boneyard: take.some(deal.boneyard, rest.length, "boneyard") };
}

/** Hands out the tiles of a set by name, each once. */
export interface Taker {
  /** An unchecked list of so many tiles. Throws `illegal-action` with the place. */
  some(named: unknown, count: number, path: string): Tile[];
  rest(): Tile[];
}

/** A {@link Taker} for a whole set. */
export function makeTaker({ tiles }: Stock): Taker {
  const left = new Map(tiles.map((tile) => [tileName(tile), tile]));
  const allowed = {
    en: "a tile of the set that is not dealt twice",
    es: "una ficha del juego que no esté repetida",
  };
  return {
    some: (named, count, path) =>
      list(named, count, path, { en: "tiles", es: "fichas" }).map((item, index) => {
        const tile = left.get(tileKey(item));
        if (!tile) throw INVALID_DEAL.expected(`${path}[${index}]`, allowed, item);
        left.delete(tileName(tile));
        return tile;
      }),
    rest: () => [...left.values()],
  };
}

function list(value: unknown, count: number, path: string, of: Localized): unknown[] {
  if (Array.isArray(value) && value.length === count) return Array.from(value);
  const allowed = { en: `a list of ${count} ${of.en}`, es: `una lista de ${count} ${of.es}` };
  throw INVALID_DEAL.expected(path, allowed, Array.isArray(value) ? value.length : value);
}

/** The words for a seat among so many. */
export function anySeat(players: number): Localized {
  return { en: `a seat from 0 to ${players - 1}`, es: `un asiento de 0 a ${players - 1}` };
}
