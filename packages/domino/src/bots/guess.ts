import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { Hand } from "../hand.js";
import { fitsAny } from "../plays.js";
import type { Ruleset } from "../ruleset.js";
import { findTile, type Tile, tileName } from "../tile.js";
import type { View } from "../view.js";
import { knownSituation, recallGaps } from "./memory.js";

const ATTEMPTS = 20;

/** Makes whole hands that a seat could be in, for all that it has seen. */
export function makeGuesser(view: View, ruleset: Ruleset): (random: Random) => Hand {
  const known = new Set([...view.tiles, ...view.table.map(({ tile }) => tile)].map(tileName));
  const hidden = ruleset.tiles.filter((tile) => !known.has(tileName(tile)));
  // The seats that can hold the fewest tiles are dealt first.
  const others = recallGaps(view)
    .map((gaps, seat) => ({
      seat,
      may: new Set(hidden.filter((tile) => !fitsAny(ruleset, gaps, tile))),
    }))
    .filter(({ seat }) => seat !== view.seat)
    .sort((one, other) => one.may.size - other.may.size);
  const template = emptyHand(view, ruleset);

  const deal = (random: Random, strict: boolean): Hand | undefined => {
    const hand = template.clone();
    let rest = random.shuffle(hidden.slice());
    for (const { seat, may } of others) {
      const held = at(hand.hands, seat);
      const count = at(view.counts, seat);
      rest = rest.filter(
        (tile) => held.length === count || (strict && !may.has(tile)) || !held.push(tile),
      );
      if (held.length < count) return undefined;
      // What this seat could not hold now lies first, where the next would be sure to get it.
      if (strict && may.size < hidden.length) random.shuffle(rest);
    }
    hand.boneyard = rest;
    hand.reseed(random);
    hand.run([]);
    return hand;
  };
  return (random) => {
    for (let attempt = 0; ; attempt++) {
      const hand = deal(random, attempt < ATTEMPTS);
      if (hand) return hand;
    }
  };
}

// The view's hand, with no tiles yet but the seat's own.
function emptyHand(view: View, ruleset: Ruleset): Hand {
  const { teams, order, history, swap, tiles } = view;
  const { hands, turns, passes } = knownSituation(view);
  const context = { ruleset, seed: "", number: view.hand, teams, order, target: view.target };
  const hand = new Hand(
    context,
    hands.map((held) => [...held]),
    [],
    [...view.scores],
  );
  const thisTurn = history.slice(
    history.findLastIndex(({ type }) => type === "play" || type === "pass") + 1,
  );
  for (const seen of thisTurn) {
    if (seen.type === "redeal-started") hand.redeals++;
    if (seen.type === "exchange" && seen.cause === "exchange") hand.exchanges++;
    if (seen.type === "exchange" && seen.cause === "draw") hand.draws += seen.drawn;
  }
  if (swap?.cause === "exchange") hand.exchanges++;
  const chosen = swap?.chosen.flatMap((tile): Tile[] => [findTile(tiles, tile) ?? tile]) ?? [];
  return Object.assign(hand, {
    seat: at(order, turns % order.length),
    table: [...view.table],
    faces: view.faces,
    turns,
    passes,
    swap: swap && { ...swap, chosen },
  });
}
