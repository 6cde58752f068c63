import { at } from "@tartaria/core/engine";
import type { Extensions, LeadContext } from "./choices.js";
import { highestTile, isDouble, pips } from "./tile.js";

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
    highest: ({ hands }) => {
      const tops = hands.map((hand) => highestTile(hand) ?? []);
      return tops.indexOf(highestTile(tops) ?? []);
    },
  },
  opening: {
    any: (hand) => hand,
    highest: (hand) => [highestTile(hand) ?? []],
    double: (hand) => hand.filter(isDouble),
  },
  matcher: {
    equal: (head, face) => head === face.value,
    successor: (head, face) => head + 1 === face.value,
    sum: (head, face, _, rules) => head + face.value === rules.fit.sum,
    "wild-doubles": (_head, _face, tile) => isDouble(tile),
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
  },
  block: {
    "lowest-team": ({ byTeam }) => soleLowest(byTeam),
    "lowest-hand": ({ teams, bySeat }) =>
      soleLowest(teams.map((team) => Math.min(...team.map((seat) => at(bySeat, seat))))),
    nobody: () => null,
  },
  play: {
    none: () => 0,
    fives: (ends) => (ends % 5 === 0 ? ends : 0),
    threes: (ends) => (ends % 3 === 0 ? ends : 0),
  },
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

function soleLowest(values: readonly number[]): number | null {
  const lowest = Math.min(...values);
  const first = values.indexOf(lowest);
  return first === values.lastIndexOf(lowest) ? first : null;
}
