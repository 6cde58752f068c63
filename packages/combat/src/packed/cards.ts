import { Random } from "@tartaria/core";
import { type Character, STATS } from "../character.js";
import type { Rules } from "../rules.js";

/** The numbers that make a card: its race's place among the rules', and then its `STATS`. */
export const CARD_SIZE = 1 + STATS.length;

/** A match's cards as numbers: those of a roster, or just what the generator would draw. */
export class PackedCards {
  /** By card, how far each of its numbers is above its least. */
  readonly numbers: Int32Array;
  /** The least of each of a card's numbers. */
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
    this.numbers.set(
      roster?.flatMap((card) => [keys.indexOf(card.race), ...STATS.map((stat) => card[stat])]) ??
        [],
    );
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
}
