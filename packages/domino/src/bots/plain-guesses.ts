import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../actions.js";
import { Hand } from "../hand.js";
import { fitsAny, outcomeOf } from "../plays.js";
import type { Ruleset } from "../ruleset.js";
import { findTile, isDouble, pips, type Tile } from "../tile.js";
import type { View } from "../view.js";
import { rateDiscard } from "./blocker.js";
import { Dealer } from "./dealer.js";
import { knownSituation } from "./memory.js";
import type { Guesses, Style } from "./ratings.js";

// With more plays than this, as on a table of many faces, a playout just lays the heaviest tile.
const MOST_WEIGHED = 10;

/** Guesses that the plain engine plays out, so they suit any rules. */
export function plainGuesses(
  view: View,
  legal: readonly LegalAction[],
  random: Random,
  ruleset: Ruleset,
  { purposeful, winBonus }: Style,
): Guesses {
  const dealer = new Dealer(view, ruleset);
  const template = emptyHand(view, ruleset);
  const team = view.seat % view.teams.length;
  const before = lead(view.scores, team);
  let guess = template;
  return {
    next: () => {
      const weight = dealer.deal(random);
      guess = template.clone();
      dealer.hidden.forEach((tile, index) => {
        (guess.hands[at(dealer.holders, index)] ?? guess.boneyard).push(tile);
      });
      random.shuffle(guess.boneyard);
      guess.reseed(random);
      guess.run([]);
      return weight;
    },
    playOut: (option) => {
      const hand = guess.clone();
      hand.apply(hand.accept(at(legal, option)), []);
      while (!hand.result)
        hand.apply(purposeful ? bestAction(hand) : random.pick(hand.legal()), []);
      const { winner } = hand.result;
      const won = view.teams.map((_, other) => (other === winner ? winBonus : 0));
      return lead(hand.scores, team) - before + lead(won, team);
    },
  };
}

// A team's score less the mean of the others'.
function lead(scores: readonly number[], team: number): number {
  const own = at(scores, team);
  return own - (scores.reduce((sum, score) => sum + score, 0) - own) / (scores.length - 1);
}

function bestAction(hand: Hand): LegalAction {
  const legal = hand.legal();
  const isQuick = legal.length > MOST_WEIGHED;
  let best = at(legal, 0);
  let top = -Infinity;
  for (const action of legal.length > 1 ? legal : []) {
    const rating = isQuick && action.type === "play" ? pips(action.tile) : rateAction(hand, action);
    if (rating > top) [best, top] = [action, rating];
  }
  return best;
}

// Those of `blocker`'s rules of thumb that need no memory: score, shed weight, keep a way to play.
function rateAction(hand: Hand, action: LegalAction): number {
  const { ruleset } = hand.context;
  if (action.type !== "play") return rateDiscard(hand, ruleset, action);
  const { faces, points } = outcomeOf(ruleset, hand, action);
  let rating = pips(action.tile) + 3 * points + (isDouble(action.tile) ? 6 : 0);
  for (const tile of at(hand.hands, hand.seat)) {
    if (tile !== action.tile && fitsAny(ruleset, faces, tile)) rating += 4;
  }
  return rating;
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
