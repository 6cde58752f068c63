import type { Random } from "@tartaria/core";
import type { Card } from "./character.js";
import type { Attack, Event, Reward } from "./events.js";
import type { Rules } from "./rules.js";
import { impactOf, type Ruleset } from "./traits.js";

/** A card whose wounds and rewards are written on it. */
export type Fighter = { -readonly [Key in keyof Card]: Card[Key] };

/**
 * Has two cards strike in turn, `first` first, and adds what happens to `events`.
 * Returns the card that died, or null for a draw.
 */
export function fight(
  first: Fighter,
  second: Fighter,
  ruleset: Ruleset,
  random: Random,
  events: Event[],
): Fighter | null {
  for (let blow = 0; blow < 2 * ruleset.rules.attacksPerRound; blow++) {
    if (blow % 2 === 0) strike(first, second, ruleset, random, events);
    else strike(second, first, ruleset, random, events);
    if (first.health > 0 && second.health > 0) continue;
    const [fallen, survivor] = first.health === 0 ? [first, second] : [second, first];
    events.push({ type: "death", card: fallen.id }, reward(survivor, ruleset.rules, random));
    return fallen;
  }
  return null;
}

// A chance of 0 draws nothing, so rules without dodges or critical hits keep their rolls.
function strike(
  attacker: Fighter,
  defender: Fighter,
  ruleset: Ruleset,
  random: Random,
  events: Event[],
): void {
  const { dodge, critical } = ruleset.rules;
  if (dodge.chance > 0 && random.below(100) < dodge.chance) {
    events.push({ type: "dodge", attacker: attacker.id, defender: defender.id });
    return;
  }
  const roll = random.between(1, 100);
  const isCritical = critical.chance > 0 && random.below(100) < critical.chance;
  const { damage, heal, counter, causes } = impactOf(ruleset, attacker, defender, roll, isCritical);
  defender.health = Math.max(0, defender.health - damage);
  let attack: Attack = {
    type: "attack",
    attacker: attacker.id,
    defender: defender.id,
    roll,
    damage,
    health: defender.health,
  };
  if (isCritical) attack = { ...attack, critical: true };
  events.push(causes.damage ? { ...attack, trait: causes.damage } : attack);
  if (defender.health === 0) return;
  if (heal > 0) {
    defender.health += heal;
    const { id, health } = defender;
    events.push({ type: "heal", card: id, trait: causes.heal ?? "", amount: heal, health });
  }
  if (counter > 0) {
    attacker.health = Math.max(0, attacker.health - counter);
    events.push({
      type: "counter",
      attacker: defender.id,
      defender: attacker.id,
      trait: causes.counter ?? "",
      damage: counter,
      health: attacker.health,
    });
  }
}

function reward(survivor: Fighter, rules: Rules, random: Random): Reward {
  const stat = rules.reward === "random" ? random.pick(["health", "level"] as const) : rules.reward;
  const amount = rules.rewardAmounts[stat];
  survivor[stat] += amount;
  return { type: "reward", card: survivor.id, stat, amount, value: survivor[stat] };
}
