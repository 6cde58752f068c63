import type { Random } from "@tartaria/core";

/** Keeps the health and levels of a packed match's cards, and fights its rounds. */
export interface Rounds {
  /** Sets out the cards that have just been dealt. */
  reset(): void;
  /** Fights a round, in which `first` strikes first. Returns how many blows were struck. */
  fight(first: number, second: number, random: Random): number;
  /** A card's health. It is dead at 0 or less. */
  healthOf(card: number): number;
  /** Gives a round's survivor its prize. */
  reward(card: number, random: Random): void;
}
