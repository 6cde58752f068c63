// The packed form of a match with nothing but plain blows. It makes no objects as it plays, and
// draws just what the plain engine would. Property tests hold the two equal.
import { Random } from "@tartaria/core";
import { greater } from "@tartaria/core/engine";
import type { Character } from "../character.js";
import { scaledDamage } from "../damage.js";
import type { Rules } from "../rules.js";
import type { Counter } from "../tally.js";
import type { Ruleset } from "../traits.js";
import { CARD_SIZE, PackedCards } from "./cards.js";

/** Whether {@link PackedMatches} can play by these rules. */
export function canPack({ rules, traits }: Ruleset): boolean {
  const { pick, dodge, critical } = rules;
  return pick === "random" && dodge.chance === 0 && critical.chance === 0 && traits.size === 0;
}

/** The matches of a run, played into a counter. */
export class PackedMatches {
  private readonly rules: Rules;
  // Settled once: texts that came from another thread are slow to compare.
  private readonly rewardsByLot: boolean;
  private readonly rewardsHealth: boolean;
  private readonly counter: Counter;
  private readonly cards: PackedCards;
  private readonly streams: (game: number) => Random;
  /** By race, in thousandths. */
  private readonly factors: Int32Array;
  // By card.
  private readonly health: Int32Array;
  private readonly skill: Int32Array;
  private readonly level: Int32Array;
  private readonly defence: Int32Array;
  /** Each player's living cards, in order, at the start of their half. */
  private readonly living: Int32Array;
  private readonly left = new Int32Array(2);

  constructor(
    rules: Rules,
    seed: string,
    roster: readonly Character[] | undefined,
    counter: Counter,
  ) {
    const count = 2 * rules.cardsPerPlayer;
    this.rules = rules;
    this.rewardsByLot = rules.reward === "random";
    this.rewardsHealth = rules.reward === "health";
    this.counter = counter;
    this.cards = new PackedCards(rules, seed, roster);
    this.streams = Random.series(seed, "combat");
    this.factors = Int32Array.from(Object.values(rules.races), ({ factor }) =>
      Math.round(factor * 1000),
    );
    this.health = new Int32Array(count);
    this.skill = new Int32Array(count);
    this.level = new Int32Array(count);
    this.defence = new Int32Array(count);
    this.living = new Int32Array(count);
  }

  play(game: number): void {
    const { living, left, health } = this;
    const { cardsPerPlayer } = this.rules;
    this.enter(game);
    const random = this.streams(game);
    const opener = random.below(2);
    for (let starter = opener, rounds = 1, attacks = 0; ; rounds++) {
      const one = living[random.below(left[0] ?? 0)] ?? 0;
      const other = living[cardsPerPlayer + random.below(left[1] ?? 0)] ?? 0;
      const first = one + starter * (other - one);
      const second = one + other - first;
      const blows = this.fight(first, second, random);
      attacks += blows;
      // The last blow of an even number is the second card's.
      const struck = first + (blows & 1) * (second - first);
      starter ^= blows & 1;
      if ((health[struck] ?? 0) > 0) starter ^= 1;
      else if (this.bury(struck, starter, first + second - struck, random) === 0) {
        this.counter.match(1 - starter, opener, rounds, attacks);
        return;
      }
    }
  }

  private enter(game: number): void {
    this.cards.deal(game);
    const { numbers: stats, leasts } = this.cards;
    const health = leasts[1] ?? 0;
    const speed = leasts[2] ?? 0;
    const dexterity = leasts[3] ?? 0;
    const strength = leasts[4] ?? 0;
    const level = leasts[5] ?? 0;
    const armor = leasts[6] ?? 0;
    for (let card = 0, place = 1; card < this.living.length; card++, place += CARD_SIZE) {
      this.health[card] = health + (stats[place] ?? 0);
      this.skill[card] =
        (dexterity + (stats[place + 2] ?? 0)) * (strength + (stats[place + 3] ?? 0));
      this.level[card] = level + (stats[place + 4] ?? 0);
      this.defence[card] = (speed + (stats[place + 1] ?? 0)) * (armor + (stats[place + 5] ?? 0));
      this.living[card] = card;
    }
    this.left[0] = this.rules.cardsPerPlayer;
    this.left[1] = this.rules.cardsPerPlayer;
  }

  // Returns how many blows were struck.
  private fight(first: number, second: number, random: Random): number {
    const { health, skill, level, defence, factors } = this;
    const { cards } = this;
    const { attacksPerRound, minimumDamage } = this.rules;
    const firstPower = (skill[first] ?? 0) * (level[first] ?? 0);
    const secondPower = (skill[second] ?? 0) * (level[second] ?? 0);
    const firstFactor = factors[cards.race(first)] ?? 0;
    const secondFactor = factors[cards.race(second)] ?? 0;
    const firstDefence = defence[first] ?? 0;
    const secondDefence = defence[second] ?? 0;
    let firstHealth = health[first] ?? 0;
    let secondHealth = health[second] ?? 0;
    let blows = 0;
    while (blows < 2 * attacksPerRound && firstHealth > 0) {
      const dealt = scaledDamage(firstPower, secondDefence, 1 + random.below(100), firstFactor);
      secondHealth -= greater(dealt, minimumDamage);
      blows++;
      if (secondHealth <= 0) break;
      const answer = scaledDamage(secondPower, firstDefence, 1 + random.below(100), secondFactor);
      firstHealth -= greater(answer, minimumDamage);
      blows++;
    }
    health[first] = firstHealth;
    health[second] = secondHealth;
    return blows;
  }

  // Returns how many cards the dead one's player has left.
  private bury(dead: number, player: number, survivor: number, random: Random): number {
    const { living, left, cards } = this;
    const { rewardAmounts, cardsPerPlayer } = this.rules;
    this.counter.kill(cards.race(survivor), cards.race(dead));
    if (this.rewardsByLot ? random.below(2) === 0 : this.rewardsHealth) {
      this.health[survivor] = (this.health[survivor] ?? 0) + rewardAmounts.health;
    } else this.level[survivor] = (this.level[survivor] ?? 0) + rewardAmounts.level;
    const start = player * cardsPerPlayer;
    for (let place = start; place < start + cardsPerPlayer - 1; place++) {
      living[place] = living[place + Number((living[place] ?? 0) >= dead)] ?? 0;
    }
    left[player] = (left[player] ?? 0) - 1;
    return left[player] ?? 0;
  }
}
