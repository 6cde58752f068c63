import type { Random } from "@tartaria/core";
import type { Card } from "./character.js";
import type { Attack, Event, Reward } from "./events.js";
import type { Rules } from "./rules.js";
import { type Duellist, type Impact, impactOf, type Ruleset } from "./traits.js";

/** A card whose wounds and rewards are written on it. */
export type Fighter = { -readonly [Key in keyof Card]: Card[Key] };

/** The parts of a {@link Fighter} that a blow reads and writes. */
export type Combatant = Pick<Fighter, "id" | "health" | keyof Duellist>;

/**
 * A round in which each blow is rolled as it falls. The cards strike in turn, `first` first, until
 * one dies or their blows run out, and what happens is added to `events`, if anyone is listening.
 * Returns how many blows were struck or dodged.
 */
export function fight(
  first: Combatant,
  second: Combatant,
  ruleset: Ruleset,
  random: Random,
  events?: Event[],
): number {
  const most = 2 * ruleset.rules.attacksPerRound;
  let blows = 0;
  while (blows < most && first.health > 0 && second.health > 0) {
    if (blows % 2 === 0) strike(first, second, ruleset, random, events);
    else strike(second, first, ruleset, random, events);
    blows++;
  }
  return blows;
}

/** Draws whether a blow misses. A chance of 0 draws nothing, so rules without it keep their rolls. */
export function isDodged({ dodge }: Rules, random: Random): boolean {
  return dodge.chance > 0 && random.below(100) < dodge.chance;
}

/** Draws whether a blow is a critical hit. A chance of 0 draws nothing. */
export function isCriticalHit({ critical }: Rules, random: Random): boolean {
  return critical.chance > 0 && random.below(100) < critical.chance;
}

/** Writes a blow on both cards, and adds what happens to `events`, if anyone is listening. */
export function land(
  attacker: Combatant,
  defender: Combatant,
  roll: number,
  isCritical: boolean,
  { damage, heal, drain, counter, causes }: Impact,
  events?: Event[],
): void {
  defender.health = Math.max(0, defender.health - damage);
  if (events) {
    const attack: { -readonly [Key in keyof Attack]: Attack[Key] } = {
      type: "attack",
      attacker: attacker.id,
      defender: defender.id,
      roll,
      damage,
      health: defender.health,
    };
    if (isCritical) attack.critical = true;
    if (causes.damage) attack.trait = causes.damage;
    events.push(attack);
  }
  if (drain > 0) restore(attacker, drain, causes.drain, events);
  if (defender.health === 0) return;
  if (heal > 0) restore(defender, heal, causes.heal, events);
  if (counter > 0) {
    attacker.health = Math.max(0, attacker.health - counter);
    events?.push({
      type: "counter",
      attacker: defender.id,
      defender: attacker.id,
      trait: causes.counter ?? "",
      damage: counter,
      health: attacker.health,
    });
  }
}

/** Gives a round's survivor its prize. */
export function reward(survivor: Combatant, rules: Rules, random: Random): Reward {
  const stat = rules.reward === "random" ? random.pick(["health", "level"] as const) : rules.reward;
  const amount = rules.rewardAmounts[stat];
  survivor[stat] += amount;
  return { type: "reward", card: survivor.id, stat, amount, value: survivor[stat] };
}

function strike(
  attacker: Combatant,
  defender: Combatant,
  ruleset: Ruleset,
  random: Random,
  events?: Event[],
): void {
  if (isDodged(ruleset.rules, random)) {
    events?.push({ type: "dodge", attacker: attacker.id, defender: defender.id });
    return;
  }
  const roll = random.between(1, 100);
  const isCritical = isCriticalHit(ruleset.rules, random);
  const impact = impactOf(ruleset, attacker, defender, roll, isCritical);
  land(attacker, defender, roll, isCritical, impact, events);
}

function restore(card: Combatant, amount: number, trait = "", events?: Event[]): void {
  card.health += amount;
  events?.push({ type: "heal", card: card.id, trait, amount, health: card.health });
}
