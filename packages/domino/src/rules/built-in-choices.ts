import { at } from "@tartaria/core/engine";
import { highestTile, isDouble, lowestTile, pips, type Tile } from "../tiles/tile.js";
import { BONUSES } from "./built-in-bonuses.js";
import type { Extensions, LeadContext, Situation } from "./choices.js";

/** Every choice that rules can name without extensions. */
export const BUILT_IN: Required<Extensions> = {
  filter: { all: () => true },
  direction: {
    forward: (players) => seats(players),
    backward: (players) => seats(players).reverse(),
  },
  lead: {
    lot: byLot,
    rotate: (context) => {
      const { last, order } = context;
      return last ? at(order, (order.indexOf(last.leader) + 1) % order.length) : byLot(context);
    },
    winner: (context) => context.last?.winner ?? context.last?.leader ?? byLot(context),
    highest: ({ hands }) => holderOf(highestTile, hands),
    lowest: ({ hands }) => holderOf(lowestTile, hands),
  },
  opening: {
    any: (hand) => hand,
    highest: (hand) => [highestTile(hand) ?? []],
    lowest: (hand) => [lowestTile(hand) ?? []],
    double: (hand) => hand.filter(isDouble),
  },
  matcher: {
    equal: (head, face) => head === face.value,
    successor: (head, face) => head + 1 === face.value,
    sum: (head, face, _, rules) => head + face.value === rules.fit.sum,
    "wild-doubles": (_head, _face, tile) => isDouble(tile),
    matadors: (_head, _face, tile, rules) => pips(tile) === 0 || pips(tile) === rules.fit.sum,
  },
  spinners: {
    none: () => false,
    first: (_, { table }) => !table.some(({ tile }) => isDouble(tile)),
    all: () => true,
  },
  draw: { never: () => false, one: (drawn) => drawn === 0, "until-able": () => true },
  trigger: {
    turns: ({ count, fired }, { turns }) => fired === 0 && turns % count === 0,
    passes: ({ count, fired }, { passes }) => fired === 0 && passes > 0 && passes % count === 0,
    stuck: ({ stuck }) => stuck,
  },
  ending: {},
  tileWorth: {
    pips,
    one: () => 1,
    "doubles-twice": (tile) => pips(tile) * (isDouble(tile) ? 2 : 1),
  },
  total: {
    sum,
    highest: (worths) => Math.max(0, ...worths),
    lowest: (worths) => (worths.length === 0 ? 0 : Math.min(...worths)),
  },
  counts: {
    opponents: (winner, { byTeam }) => sum(byTeam) - at(byTeam, winner),
    all: (_, { byTeam }) => sum(byTeam),
    difference: (winner, { byTeam }) => Math.max(0, sum(byTeam) - 2 * at(byTeam, winner)),
    fixed: (_winner, _worth, { rules }) => rules.score.fixed ?? 1,
  },
  block: {
    "lowest-team": ({ byTeam }, situation) => lowestTeam(byTeam, situation),
    "lowest-hand": ({ teams, bySeat }, situation) => {
      const lightest = teams.map((team) => Math.min(...team.map((seat) => at(bySeat, seat))));
      return lowestTeam(lightest, situation);
    },
    nobody: () => null,
  },
  play: {
    none: () => 0,
    fives: (ends) => (ends % 5 === 0 ? ends : 0),
    threes: (ends) => (ends % 3 === 0 ? ends : 0),
    "fives-and-threes": (ends) => (ends % 5 === 0 ? ends / 5 : 0) + (ends % 3 === 0 ? ends / 3 : 0),
    "equal-ends": (_ends, _tile, faces, { table }) => {
      if (faces.length < 2 || faces.some(({ value }) => value !== faces[0]?.value)) return 0;
      return table.length > 0 && faces.some(({ kind }) => kind !== "plain") ? 3 : 2;
    },
  },
  bonus: BONUSES,
  reset: { never: () => false, "all-scored": ({ scores }) => scores.every((score) => score > 0) },
};

/** The seats of so many players, from 0. */
export function seats(players: number): number[] {
  const all: number[] = [];
  for (let seat = 0; seat < players; seat++) all.push(seat);
  return all;
}

function byLot({ random, order }: LeadContext): number {
  return random.below(order.length);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function holderOf(
  pick: (tiles: readonly Tile[]) => Tile | undefined,
  hands: LeadContext["hands"],
): number {
  const picked = hands.map((hand) => pick(hand) ?? []);
  return picked.indexOf(pick(picked) ?? []);
}

function lowestTeam(worths: readonly number[], { rules, order }: Situation): number | null {
  const lowest = Math.min(...worths);
  const first = worths.indexOf(lowest);
  if (first === worths.lastIndexOf(lowest)) return first;
  if (rules.score.tie !== "leader") return null;
  return order.map((seat) => seat % worths.length).find((team) => worths[team] === lowest) ?? null;
}
