import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../match/actions.js";
import type { Event, HandEnded } from "../match/events.js";
import type { Hand } from "../match/hand.js";
import { knownHand } from "../match/known-hand.js";
import { fitsAny, outcomeOf } from "../match/plays.js";
import type { View } from "../seats/view.js";
import { facesOpenTo } from "../tiles/faces.js";
import { pips, type Tile } from "../tiles/tile.js";
import { pointWeight, rateDiscard, urgeToShed } from "./blocker.js";
import { Dealer } from "./dealer.js";
import { type Decision, type Guesses, leadOf, type Playout, type Style } from "./guesses.js";
import { plainReader } from "./plain-reader.js";

// With more plays than this, as on a table of many faces, a playout just lays the heaviest tile.
const MOST_WEIGHED = 10;

/** Guesses that the plain engine plays out, under any rules: by rules of thumb, or else at random. */
export function plainGuesses(decision: Decision, random: Random, style: Style): Guesses {
  const { view, legal, ruleset, mayHold } = decision;
  const dealer = new Dealer(view, ruleset, mayHold);
  const template = knownHand(view, ruleset);
  const choose = style.purposeful ? bestAction : (hand: Hand) => random.pick(hand.legal());
  let guess = template;
  return {
    dealer,
    isExact: false,
    // A hand from a centre has many plays to read, so one guess would outweigh the rest.
    read: style.purposeful && !view.centre ? plainReader(view, ruleset, dealer, style) : () => 1,
    sheddingShare: 0,
    take: () => {
      guess = template.clone();
      dealer.hidden.forEach((tile, index) => {
        const holder = guess.hands[at(dealer.holders, index)] ?? guess.boneyard;
        holder.push(tile);
      });
      random.shuffle(guess.boneyard);
      guess.drawFor = fromOwnPile(guess.boneyard, view.order.length);
      guess.reseed(random);
      guess.run([]);
    },
    playOut: (option) => {
      const hand = guess.clone();
      const events: Event[] = [];
      hand.apply(hand.accept(at(legal, option)), events);
      while (!hand.result) {
        style.checkpoint?.();
        hand.apply(choose(hand), events);
      }
      return summarize(view, hand.result, hand.turns, events);
    },
  };
}

// Each seat draws from a share of the shuffled boneyard while that lasts, which is as likely a way as any. It
// then draws the same tiles whatever the others do, so that two options' playouts differ less by luck.
function fromOwnPile(shuffled: readonly Tile[], seats: number): Hand["drawFor"] {
  const piles = new Map(shuffled.map((tile, place) => [tile, place % seats]));
  return (seat, boneyard) =>
    boneyard.splice(
      boneyard.findLastIndex((tile) => piles.get(tile) === seat),
      1,
    )[0];
}

// The first event is the option itself.
function summarize(view: View, result: HandEnded, turns: number, events: Event[]): Playout {
  const { winner, reason, scores } = result;
  let [moved, stuckNext, stuckLater, scoredNext, left] = [0, 0, 0, 0, 0];
  for (let place = 1; place < events.length; place++) {
    const event = events[place] as Event;
    if (event.type !== "play" && event.type !== "pass" && event.type !== "exchange") continue;
    const seat = 1 << event.seat;
    const isStuck = event.type === "pass" || (event.type === "exchange" && event.cause === "draw");
    if (isStuck) stuckNext |= seat & ~moved;
    if (isStuck) stuckLater |= seat;
    if (event.type === "play" && event.points > 0) scoredNext |= seat & ~moved;
    if (event.type !== "exchange") moved |= seat;
  }
  for (const tile of at(result.hands, view.seat)) {
    const place = view.tiles.indexOf(tile);
    if (place >= 0 && place < 31) left |= 1 << place;
  }
  return {
    points: leadOf(view, scores) - leadOf(view, view.scores),
    winner,
    out: reason === "out" ? result.seat : null,
    blocked: reason === "block",
    hadTurn: moved,
    stuckNext,
    stuckLater,
    scoredNext,
    left,
    scores,
    turns,
  };
}

function bestAction(hand: Hand): LegalAction {
  const legal = hand.legal();
  const isQuick = legal.length > MOST_WEIGHED;
  let best = at(legal, 0);
  if (legal.length === 1) return best;
  let top = -Infinity;
  for (const action of legal) {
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
  const open = facesOpenTo(faces, hand.seat);
  let rating = urgeToShed(ruleset, action.tile) + pointWeight(hand.rules) * points;
  for (const tile of at(hand.hands, hand.seat)) {
    if (tile !== action.tile && fitsAny(ruleset, open, tile)) rating += 4;
  }
  return rating;
}
