import type { Random } from "@tartaria/core";
import type { LegalAction } from "../match/actions.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { pips } from "../tiles/tile.js";

/** A bot's way of choosing, with the rules' functions at hand. */
export type Strategy = (
  view: View,
  legal: readonly LegalAction[],
  random: Random,
  ruleset: Ruleset,
) => LegalAction;

/** Any legal action. */
export const randomBot: Strategy = (_, legal, random) => random.pick(legal);

/** The heaviest tile, to play or to discard. */
export const greedy: Strategy = (_, legal, random) =>
  best(legal, random, (action) => ("tile" in action ? pips(action.tile) : -1));

/** The item that rates highest; of several, one at random. */
export function best<Item>(
  items: readonly Item[],
  random: Random,
  rate: (item: Item) => number,
): Item {
  const ratings = items.map(rate);
  const top = ratings.reduce((most, rating) => Math.max(most, rating), -Infinity);
  return random.pick(items.filter((_, index) => ratings[index] === top));
}
