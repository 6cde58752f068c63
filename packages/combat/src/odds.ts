import { at } from "@tartaria/core/engine";
import type { Card } from "./character.js";
import { type Chances, duelChances } from "./duel-odds.js";
import type { Seat } from "./events.js";
import type { View } from "./match.js";
import type { Chooser } from "./play.js";
import { type Extensions, makeRuleset, type Ruleset } from "./traits.js";

/** The exact chances of one round, as player 0 sees them. */
export interface Duel extends Chances {
  /** Player 0's card, then player 1's. */
  readonly cards: readonly [number, number];
  /** The player whose card strikes first. */
  readonly starter: Seat;
}

/**
 * The chances of the next round for every pair of living cards, by either starter. They are
 * computed, not sampled. Throws `too-large` where counter-blows meet health in the high hundreds.
 *
 * @param view - A match as it stands, such as `start(setup).view(0)`.
 * @param extensions - The match's, if its rules name any.
 */
export function odds(view: Pick<View, "rules" | "players">, extensions?: Extensions): Duel[] {
  const ruleset = makeRuleset(view.rules, extensions);
  return living(view, 0).flatMap((one) =>
    living(view, 1).flatMap((other) => {
      const cards = [one.id, other.id] as const;
      const { win: loss, draw, loss: win } = duelChances(other, one, ruleset);
      return [
        { cards, starter: 0, ...duelChances(one, other, ruleset) },
        { cards, starter: 1, win, draw, loss },
      ] as const;
    }),
  );
}

/**
 * A player for rules that let players choose. It answers a card with the one whose exact chance of
 * winning most exceeds that of losing, and leads the card that fares best against such an answer.
 */
export function createBot(extensions?: Extensions): Chooser {
  return (view, legal) => {
    if (legal.length === 1) return at(legal, 0);
    const ruleset = makeRuleset(view.rules, extensions);
    const seat = view.seat === 0 ? 0 : 1;
    const rivals = living(view, seat === 0 ? 1 : 0);
    const led = rivals.find(({ id }) => id === view.picked);
    const own = living(view, seat);
    const ratings = own.map((card) =>
      led
        ? -edge(led, card, ruleset)
        : Math.min(...rivals.map((rival) => edge(card, rival, ruleset))),
    );
    return { type: "pick", card: at(own, ratings.indexOf(Math.max(...ratings))).id };
  };
}

function edge(first: Card, second: Card, ruleset: Ruleset): number {
  const { win, loss } = duelChances(first, second, ruleset);
  return win - loss;
}

function living({ players }: Pick<View, "players">, seat: Seat): Card[] {
  return players[seat].cards.filter(({ health }) => health > 0);
}
