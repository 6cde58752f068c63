// What cards and houses are worth. Cards fight one after another and keep their wounds, so a house
// lasts as long as the sum of each card's damage times its health: Lanchester's linear law.
import type { Card } from "../character.js";
import type { Rules } from "../rules.js";

/** The power that one point of defence cancels in a typical blow, as a share of a typical power. */
const DEFENCE_SHARE = 0.008;
/** The health that is as good as being alive at all: a rival wastes part of the blow that kills. */
const LAST_STAND = 30;
/** The health that an unused ability is as good as. */
const ABILITY_HEALTH = 30;
/** How sharply a lead in worth turns into a win. */
const STEEPNESS = 4;

/** What one point of a card's health is worth. */
export function priceOf(card: Card, rules: Rules): number {
  const power = card.dexterity * card.strength * card.level * (rules.races[card.race]?.factor ?? 1);
  return power * (1 + DEFENCE_SHARE * card.armor * card.speed);
}

/** How much health a card counts as having. */
export function staminaOf({ health, ability, abilityUsed }: Card): number {
  if (health === 0) return 0;
  return health + LAST_STAND + (ability && !abilityUsed ? ABILITY_HEALTH : 0);
}

/** What some cards are worth together. */
export function worthOf(cards: readonly Card[], rules: Rules): number {
  return cards.reduce((sum, card) => sum + priceOf(card, rules) * staminaOf(card), 0);
}

/** An estimate of the chance that a house beats another, from the worth of each. */
export function winChance(own: number, other: number): number {
  return own === 0 ? 0 : 1 / (1 + (other / own) ** STEEPNESS);
}
