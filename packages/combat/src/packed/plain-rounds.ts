import type { Random } from "@tartaria/core";
import { greater } from "@tartaria/core/engine";
import { scaledDamage } from "../damage.js";
import type { Rules } from "../rules.js";
import { CARD_SIZE, type PackedCards } from "./cards.js";
import type { Rounds } from "./rounds.js";

/** Rounds with no traits, dodges or critical hits, on arrays of numbers. It allocates nothing. */
export class PlainRounds implements Rounds {
  private readonly rules: Rules;
  // Worked out once, because strings that came from another thread are slow to compare.
  private readonly rewardsByLot: boolean;
  private readonly rewardsHealth: boolean;
  private readonly cards: PackedCards;
  /** By race, in thousandths. */
  private readonly factors: Int32Array;
  // These four are indexed by card. Skill is dexterity × strength, and defence is speed × armor.
  private readonly health: Int32Array;
  private readonly skill: Int32Array;
  private readonly level: Int32Array;
  private readonly defence: Int32Array;

  constructor(rules: Rules, cards: PackedCards) {
    const count = 2 * rules.cardsPerPlayer;
    this.rules = rules;
    this.rewardsByLot = rules.reward === "random";
    this.rewardsHealth = rules.reward === "health";
    this.cards = cards;
    this.factors = Int32Array.from(Object.values(rules.races), ({ factor }) =>
      Math.round(factor * 1000),
    );
    this.health = new Int32Array(count);
    this.skill = new Int32Array(count);
    this.level = new Int32Array(count);
    this.defence = new Int32Array(count);
  }

  reset(): void {
    // Each stat is its least value plus what was drawn for it.
    const { numbers: stats, leasts } = this.cards;
    const health = leasts[1] ?? 0;
    const speed = leasts[2] ?? 0;
    const dexterity = leasts[3] ?? 0;
    const strength = leasts[4] ?? 0;
    const level = leasts[5] ?? 0;
    const armor = leasts[6] ?? 0;
    for (let card = 0, place = 1; card < this.health.length; card++, place += CARD_SIZE) {
      this.health[card] = health + (stats[place] ?? 0);
      this.skill[card] =
        (dexterity + (stats[place + 2] ?? 0)) * (strength + (stats[place + 3] ?? 0));
      this.level[card] = level + (stats[place + 4] ?? 0);
      this.defence[card] = (speed + (stats[place + 1] ?? 0)) * (armor + (stats[place + 5] ?? 0));
    }
  }

  fight(first: number, second: number, random: Random): number {
    const { health, skill, level, defence, factors, cards } = this;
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

  healthOf(card: number): number {
    return this.health[card] ?? 0;
  }

  reward(card: number, random: Random): void {
    const { rewardAmounts } = this.rules;
    const gainsHealth = this.rewardsByLot ? random.below(2) === 0 : this.rewardsHealth;
    if (gainsHealth) this.health[card] = (this.health[card] ?? 0) + rewardAmounts.health;
    else this.level[card] = (this.level[card] ?? 0) + rewardAmounts.level;
  }
}
