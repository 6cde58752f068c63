import { Random } from "@tartaria/core";
import { type Character, STATS } from "../character.js";
import type { Rules } from "../rules.js";

/** How many numbers make a card: the index of its race in the rules, and then its `STATS`. */
export const CARD_SIZE = 1 + STATS.length;

/** A match's cards as numbers: a roster's, or the same ones that the generator would draw. */
export class PackedCards {
  /** `CARD_SIZE` numbers for each card, each stored as its distance above the one in `leasts`. */
  readonly numbers: Int32Array;
  /** The least value of each of a card's numbers; all 0 for a roster. */
  readonly leasts: Int32Array;
  /** How many values each number of each card is drawn from; none for a roster. */
  private readonly spans: Int32Array;
  private readonly streams: (game: number) => Random;

  constructor(rules: Rules, seed: string, roster: readonly Character[] | undefined) {
    const keys = Object.keys(rules.races);
    const ranges = [[0, keys.length - 1] as const, ...STATS.map((stat) => rules.generator[stat])];
    const spans = ranges.map(([least, most]) => most - least + 1);
    const count = 2 * rules.cardsPerPlayer;
    this.numbers = new Int32Array(count * CARD_SIZE);
    roster?.forEach((card, index) => {
      const numbers = [keys.indexOf(card.race), ...STATS.map((stat) => card[stat])];
      this.numbers.set(numbers, index * CARD_SIZE);
    });
    this.leasts = Int32Array.from(ranges, ([least]) => (roster ? 0 : least));
    this.spans = Int32Array.from(roster ? [] : Array.from({ length: count }, () => spans).flat());
    this.streams = Random.series(seed, "combat characters");
  }

  /** Makes the cards of a game. */
  deal(game: number): void {
    if (this.spans.length > 0) this.streams(game).belowEach(this.spans, this.numbers, 0);
  }

  /** A card's race. */
  race(card: number): number {
    return this.numbers[card * CARD_SIZE] ?? 0;
  }

  /** One of a card's stats, by its place in `STATS`. */
  stat(card: number, place: number): number {
    return (this.leasts[1 + place] ?? 0) + (this.numbers[card * CARD_SIZE + 1 + place] ?? 0);
  }
}
