import type { Random } from "@tartaria/core";
import type { Card } from "./character.js";
import { damage } from "./damage.js";
import type { Event, Reward } from "./events.js";
import type { Rules } from "./rules.js";

/** A card whose wounds and rewards are written on it. */
export type Fighter = { -readonly [Key in keyof Card]: Card[Key] };

/**
 * Has two cards strike in turn, `first` first, and adds what happens to `events`.
 * Returns the card that died, or null for a draw.
 */
export function fight(
  first: Fighter,
  second: Fighter,
  rules: Rules,
  random: Random,
  events: Event[],
): Fighter | null {
  for (let blow = 0; blow < 2 * rules.attacksPerRound; blow++) {
    const attacker = blow % 2 === 0 ? first : second;
    const defender = blow % 2 === 0 ? second : first;
    const roll = random.between(1, 100);
    const dealt = damage(attacker, defender, roll, rules);
    defender.health = Math.max(0, defender.health - dealt);
    events.push({
      type: "attack",
      attacker: attacker.id,
      defender: defender.id,
      roll,
      damage: dealt,
      health: defender.health,
    });
    if (defender.health === 0) {
      events.push({ type: "death", card: defender.id }, reward(attacker, rules, random));
      return defender;
    }
  }
  return null;
}

function reward(survivor: Fighter, rules: Rules, random: Random): Reward {
  const stat = rules.reward === "random" ? random.pick(["health", "level"] as const) : rules.reward;
  const amount = rules.rewardAmounts[stat];
  survivor[stat] += amount;
  return { type: "reward", card: survivor.id, stat, amount, value: survivor[stat] };
}
