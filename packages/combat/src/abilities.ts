import type { Ability, Card } from "./character.js";

/** When an ability can be used: before a card's own blow, or in answer to its rival's. */
export type Moment = "attack" | "defence";

/** The moment of each ability. */
const MOMENTS: Readonly<Record<Ability, Moment>> = {
  rally: "attack",
  fury: "attack",
  mend: "attack",
  bolt: "attack",
  evade: "defence",
  deflect: "defence",
};

/** The rolls that `rally` draws. */
export const RALLY_ROLLS = 3;

/** The percentage of its damage that a blow deals after `fury`. */
export const FURY_PERCENT = 200;

/** The percentage of a blow that `deflect` sends back. */
export const DEFLECT_PERCENT = 50;

/** The health that `mend` would give back: half of what the card has lost. */
export function mendable({ health, fullHealth = health }: Card): number {
  return Math.max(0, Math.floor((fullHealth - health) / 2));
}

/** Whether a card can use its ability at this moment. */
export function canUseAbility(card: Card, moment: Moment): boolean {
  if (!card.ability || card.abilityUsed || MOMENTS[card.ability] !== moment) return false;
  return card.ability !== "mend" || mendable(card) > 0;
}
