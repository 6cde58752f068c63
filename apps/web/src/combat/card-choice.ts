import { type Duel, type Match, type Seat, turnPrompt, type View } from "@tartaria/combat";
import type { Localized } from "@tartaria/core";
import type { Connection } from "../playback/connection.js";

/** A person's choice of a card. */
export interface CardChoice {
  readonly seat: Seat;
  readonly question: Localized;
  /** The cards that they may send. */
  readonly cards: readonly number[];
  /** The card that the other player has sent, if they chose first. */
  readonly picked: number | null;
  /** Against that card, each one's chance to kill, once it is known. */
  readonly chances?: ReadonlyMap<number, number>;
  readonly choose: (card: number) => void;
}

/** The choice that a screen is to offer now, if any. */
export function cardChoiceOf(connection: Connection<Match>): CardChoice | undefined {
  const turn = connection.turn.value;
  if (!turn) return undefined;
  return {
    seat: turn.seat as Seat,
    question: turnPrompt(turn).question,
    cards: turn.legal.flatMap((action) => (action.type === "pick" ? action.card : [])),
    picked: turn.view.picked,
    choose: (card) => connection.act(turn, { type: "pick", card }),
  };
}

/** For each card that could answer the one picked, its chance to kill it. */
export function answerChances(
  { starter, picked }: View,
  duels: readonly Duel[],
): Map<number, number> {
  const possible = duels.filter(
    (duel) => duel.starter === starter && duel.cards[duel.starter] === picked,
  );
  // A duel's chances are player 0's, so when that player has led, a loss is the answer's win.
  return new Map(
    possible.map(({ cards, win, loss }) => (starter === 0 ? [cards[1], loss] : [cards[0], win])),
  );
}
