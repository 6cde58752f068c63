// The packed form of combat: matches in which nobody chooses, played with no events. It draws the same
// random numbers in the same order as the plain engine, which property tests confirm. support.ts lists
// the rules that it can play by.
import { Random } from "@tartaria/core";
import type { Character } from "../character.js";
import type { Counter } from "../tally.js";
import type { Ruleset } from "../traits.js";
import { PackedCards } from "./cards.js";
import { FullRounds } from "./full-rounds.js";
import { PlainRounds } from "./plain-rounds.js";
import type { Rounds } from "./rounds.js";
import { hasPlainBlows } from "./support.js";

/** The matches of a run, played into a counter. */
export class PackedMatches {
  private readonly cardsPerPlayer: number;
  private readonly counter: Counter;
  private readonly cards: PackedCards;
  private readonly rounds: Rounds;
  private readonly streams: (game: number) => Random;
  /** Each player has half of this array, which begins with their living cards, in order. */
  private readonly living: Int32Array;
  /** By player, how many cards are alive. */
  private readonly left = new Int32Array(2);

  constructor(
    ruleset: Ruleset,
    seed: string,
    roster: readonly Character[] | undefined,
    counter: Counter,
  ) {
    const { rules } = ruleset;
    this.cardsPerPlayer = rules.cardsPerPlayer;
    this.counter = counter;
    this.cards = new PackedCards(rules, seed, roster);
    this.rounds = hasPlainBlows(ruleset)
      ? new PlainRounds(rules, this.cards)
      : new FullRounds(ruleset, this.cards);
    this.streams = Random.series(seed, "combat");
    this.living = new Int32Array(2 * rules.cardsPerPlayer);
  }

  /** Plays the run's match of this number, and counts it. */
  play(game: number): void {
    const { living, left, rounds, cards, cardsPerPlayer } = this;
    this.deal(game);
    const random = this.streams(game);
    const opener = random.below(2);
    let starter = opener;
    let attacks = 0;
    for (let round = 1; ; round++) {
      const cardOfZero = living[random.below(left[0] ?? 0)] ?? 0;
      const cardOfOne = living[cardsPerPlayer + random.below(left[1] ?? 0)] ?? 0;
      const first = choose(starter, cardOfZero, cardOfOne);
      const second = choose(starter, cardOfOne, cardOfZero);
      attacks += rounds.fight(first, second, random);
      // The player whose card has died, if either's has.
      const loser = Number(rounds.healthOf(cardOfZero) > 0);
      const dead = choose(loser, cardOfZero, cardOfOne);
      if (rounds.healthOf(dead) > 0) {
        // After a drawn round, the other player starts.
        starter ^= 1;
        continue;
      }
      const survivor = choose(loser, cardOfOne, cardOfZero);
      this.counter.kill(cards.race(survivor), cards.race(dead));
      rounds.reward(survivor, random);
      if (this.bury(dead, loser) === 0) {
        this.counter.match(1 - loser, opener, round, attacks);
        return;
      }
      starter = loser;
    }
  }

  private deal(game: number): void {
    const { living, left, cardsPerPlayer } = this;
    this.cards.deal(game);
    this.rounds.reset();
    for (let card = 0; card < living.length; card++) living[card] = card;
    left[0] = cardsPerPlayer;
    left[1] = cardsPerPlayer;
  }

  /** Removes a player's dead card. Returns how many cards are left to them. */
  private bury(dead: number, player: number): number {
    const { living, left, cardsPerPlayer } = this;
    // Close the gap: the cards are in order, so each from the dead one on is replaced by the next.
    const start = player * cardsPerPlayer;
    for (let place = start; place < start + cardsPerPlayer - 1; place++) {
      living[place] = living[place + Number((living[place] ?? 0) >= dead)] ?? 0;
    }
    left[player] = (left[player] ?? 0) - 1;
    return left[player] ?? 0;
  }
}

/** Chooses by a bit, with no branch: one that depends on chance is often mispredicted. */
function choose(bit: number, ifZero: number, ifOne: number): number {
  return ifZero + bit * (ifOne - ifZero);
}
