import type { Random } from "@tartaria/core";
import { type Combatant, fight, reward } from "../round.js";
import type { Ruleset } from "../traits.js";
import type { PackedCards } from "./cards.js";
import type { Rounds } from "./rounds.js";

/** Rounds that the plain engine's own functions fight, with no events, on cards that are used again. */
export class FullRounds implements Rounds {
  private readonly ruleset: Ruleset;
  private readonly cards: PackedCards;
  private readonly races: readonly string[];
  private readonly fighters: readonly Combatant[];

  constructor(ruleset: Ruleset, cards: PackedCards) {
    this.ruleset = ruleset;
    this.cards = cards;
    this.races = Object.keys(ruleset.rules.races);
    this.fighters = Array.from({ length: 2 * ruleset.rules.cardsPerPlayer }, (_, id) => ({
      id,
      race: "",
      health: 0,
      speed: 0,
      dexterity: 0,
      strength: 0,
      level: 0,
      armor: 0,
    }));
  }

  reset(): void {
    const { cards, races } = this;
    for (const fighter of this.fighters) {
      const { id } = fighter;
      fighter.race = races[cards.race(id)] as string;
      // Each stat by its name, since a loop over the names would be a tenth of a simulation's time.
      fighter.health = cards.stat(id, 0);
      fighter.speed = cards.stat(id, 1);
      fighter.dexterity = cards.stat(id, 2);
      fighter.strength = cards.stat(id, 3);
      fighter.level = cards.stat(id, 4);
      fighter.armor = cards.stat(id, 5);
    }
  }

  fight(first: number, second: number, random: Random): number {
    return fight(this.fighter(first), this.fighter(second), this.ruleset, random);
  }

  healthOf(card: number): number {
    return this.fighter(card).health;
  }

  reward(card: number, random: Random): void {
    reward(this.fighter(card), this.ruleset.rules, random);
  }

  private fighter(card: number): Combatant {
    return this.fighters[card] as Combatant;
  }
}
