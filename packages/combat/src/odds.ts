import { TartariaError } from "@tartaria/core";
import type { Card } from "./character.js";
import { type Chances, forecast } from "./duel-odds.js";
import type { Seat } from "./events.js";
import { type Extensions, makeRuleset } from "./traits.js";
import type { View } from "./view.js";

/** The exact chances of one round, as player 0 sees them. */
export interface Duel extends Chances {
  /** Player 0's card, then player 1's. */
  readonly cards: readonly [number, number];
  /** The player whose card strikes first. */
  readonly starter: Seat;
}

/**
 * The chances of the next round for every pair of living cards, by either starter. They are
 * computed, not sampled. Throws `too-large` where counter-blows meet health in the high hundreds,
 * and `no-odds` under rules that deal the rolls, or before a draft has given both players a card.
 *
 * @param view - A match as it stands, such as `start(setup).view(0)`.
 * @param extensions - The match's, if its rules name any.
 */
export function odds(view: Pick<View, "rules" | "players">, extensions?: Extensions): Duel[] {
  if (view.rules.blows === "dealt" || view.players.some(({ cards }) => cards.length === 0)) {
    throw new TartariaError("no-odds", {
      en: "There are no exact odds before a draft, or with dealt rolls: they depend on what the players choose. Simulate instead.",
      es: "No hay probabilidades exactas antes de reclutar ni con tiradas repartidas: dependen de lo que elijan los jugadores. Simula en su lugar.",
    });
  }
  const ruleset = makeRuleset(view.rules, extensions);
  return living(view, 0).flatMap((one) =>
    living(view, 1).flatMap((other) => {
      const cards = [one.id, other.id] as const;
      const [leading, following] = [forecast(one, other, ruleset), forecast(other, one, ruleset)];
      return [
        { cards, starter: 0, win: leading.win, draw: leading.draw, loss: leading.loss },
        { cards, starter: 1, win: following.loss, draw: following.draw, loss: following.win },
      ] as const;
    }),
  );
}

/** A player's living cards. */
export function living({ players }: Pick<View, "players">, seat: Seat): Card[] {
  return players[seat].cards.filter(({ health }) => health > 0);
}
