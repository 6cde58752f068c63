import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Extensions } from "../rules/choices.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Tile } from "../tiles/tile.js";
import { Dealer } from "./dealer.js";

/** One way that the tiles may lie, given what a seat knows. */
export interface GuessedDeal {
  /** The tiles that each seat holds now. The viewer's are its own. */
  readonly hands: Tile[][];
  /** The rest, shuffled. */
  readonly boneyard: Tile[];
  /** Some deals come up more often than others. Weigh each by this, and all that fit the view count alike. */
  readonly weight: number;
}

/**
 * A function that deals the tiles that a seat cannot see, anew at each call. Every seat gets as many as
 * it holds, and none that its passes and draws have ruled out, unless no such deal can be found.
 *
 * @param view - What the seat knows.
 * @param extensions - The match's, if its rules name any.
 */
export function createDealer(view: View, extensions?: Extensions): (random: Random) => GuessedDeal {
  const dealer = new Dealer(view, makeRuleset(view.rules, extensions));
  return (random) => {
    const weight = dealer.deal(random);
    const hands = view.counts.map((_, seat) => (seat === view.seat ? [...view.tiles] : []));
    const boneyard: Tile[] = [];
    dealer.hidden.forEach((tile, index) => {
      (hands[at(dealer.holders, index)] ?? boneyard).push(tile);
    });
    return { hands, boneyard: random.shuffle(boneyard), weight };
  };
}
