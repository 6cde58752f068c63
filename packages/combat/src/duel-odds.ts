// The chances of a round, by carrying the probability of every state of health from blow to blow.
import { TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { type Duellist, impactOf, type Ruleset } from "./traits.js";

/** How a round may end for one of its cards. The three add up to 1. */
export interface Chances {
  /** That the other card dies. */
  readonly win: number;
  /** That neither does. */
  readonly draw: number;
  /** That this one does. */
  readonly loss: number;
}

/** All that is expected of a round, by the card that strikes first. */
export interface Forecast extends Chances {
  /** The mean health that it and the other are left with, before any reward. */
  readonly healths: readonly [number, number];
}

type Entrant = Duellist & { readonly health: number };

/** One way that a blow can go. */
export interface Way {
  chance: number;
  readonly damage: number;
  readonly heal: number;
  readonly counter: number;
}

/** Some seconds of work. Only counter-blows between cards of great health come near it. */
const MOST_STEPS = 1_000_000_000;

/** Works a round out exactly. Throws `too-large`. */
export function forecast(first: Entrant, second: Entrant, ruleset: Ruleset): Forecast {
  const ways = [waysOf(first, second, ruleset), waysOf(second, first, ruleset)] as const;
  const attacks = ruleset.rules.attacksPerRound;
  if (ways.flat().some(({ counter }) => counter > 0)) {
    return jointChances([first.health, second.health], ways, attacks);
  }
  // With no counter-blows neither card's wounds depend on the other's, so each is followed alone.
  const secondFalls = deathsByBlow(second.health, ways[0], attacks);
  const firstFalls = deathsByBlow(first.health, ways[1], attacks);
  let [win, loss, firstLives, secondLives] = [0, 0, 1, 1];
  let [firstKeeps, secondKeeps, firstHas, secondHas] = [0, 0, first.health, second.health];
  for (let blow = 0; blow < attacks; blow++) {
    const [struck, answered] = [at(secondFalls, blow), at(firstFalls, blow)];
    win += firstLives * struck.dies;
    firstKeeps += firstHas * struck.dies;
    secondLives -= struck.dies;
    secondHas = struck.mean;
    loss += secondLives * answered.dies;
    secondKeeps += secondHas * answered.dies;
    firstLives -= answered.dies;
    firstHas = answered.mean;
  }
  const healths = [
    firstKeeps + firstHas * secondLives,
    secondKeeps + secondHas * firstLives,
  ] as const;
  return { ...settle(win, loss), healths };
}

/** Every way that one card's blow at another can go. */
export function waysOf(attacker: Entrant, defender: Entrant, ruleset: Ruleset): Way[] {
  const { dodge, critical } = ruleset.rules;
  const ways: Way[] = [];
  // Neighbouring rolls often come to the same.
  const add = (chance: number, damage: number, heal: number, counter: number): void => {
    const last = ways.at(-1);
    if (last?.damage === damage && last.heal === heal && last.counter === counter)
      last.chance += chance;
    else if (chance > 0) ways.push({ chance, damage, heal, counter });
  };
  add(dodge.chance / 100, 0, 0, 0);
  for (const isCritical of critical.chance > 0 ? [false, true] : [false]) {
    const share = isCritical ? critical.chance : 100 - critical.chance;
    for (let roll = 1; roll <= 100; roll++) {
      const { damage, heal, counter } = impactOf(ruleset, attacker, defender, roll, isCritical);
      add(((100 - dodge.chance) * share) / 100 ** 3, damage, heal, counter);
    }
  }
  return ways;
}

// The chance that a card dies of each blow in turn, were it never to strike back, and its mean health.
function deathsByBlow(
  health: number,
  ways: readonly Way[],
  attacks: number,
): { dies: number; mean: number }[] {
  let now = new Float64Array(health + 1);
  now[health] = 1;
  return Array.from({ length: attacks }, () => {
    const next = new Float64Array(health + 1);
    let dies = 0;
    for (const { chance, damage, heal } of ways) {
      for (let left = 1; left <= health; left++) {
        const share = chance * (now[left] ?? 0);
        if (left <= damage) dies += share;
        else next[left - damage + heal] = (next[left - damage + heal] ?? 0) + share;
      }
    }
    now = next;
    return { dies, mean: now.reduce((sum, chance, left) => sum + chance * left, 0) };
  });
}

function jointChances(
  healths: readonly [number, number],
  ways: readonly [Way[], Way[]],
  attacks: number,
): Forecast {
  const size = (healths[0] + 1) * (healths[1] + 1);
  if (size * attacks * (ways[0].length + ways[1].length) > MOST_STEPS) throw tooLarge(healths);
  const strides = [healths[1] + 1, 1] as const;
  const deaths: [number, number] = [0, 0];
  const kept: [number, number] = [0, 0];
  let now = new Float64Array(size);
  now[size - 1] = 1;
  for (let blow = 0; blow < 2 * attacks; blow++) {
    const [striker, struck] = blow % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const [ownStride, otherStride] = [strides[striker], strides[struck]];
    const next = new Float64Array(size);
    for (let state = 0; state < size; state++) {
      const reached = now[state] ?? 0;
      if (reached === 0) continue;
      const own = Math.floor(state / ownStride) % (healths[striker] + 1);
      const other = Math.floor(state / otherStride) % (healths[struck] + 1);
      for (const { chance, damage, heal, counter } of ways[striker]) {
        const to = state - (damage - heal) * otherStride - counter * ownStride;
        const share = reached * chance;
        if (other <= damage) {
          deaths[struck] += share;
          kept[striker] += share * own;
        } else if (own <= counter) {
          deaths[striker] += share;
          kept[struck] += share * (other - damage + heal);
        } else next[to] = (next[to] ?? 0) + share;
      }
    }
    now = next;
  }
  now.forEach((drawn, state) => {
    kept[0] += drawn * Math.floor(state / strides[0]);
    kept[1] += drawn * (state % strides[0]);
  });
  return { ...settle(deaths[1], deaths[0]), healths: kept };
}

// Sums of many fractions can stray past 0 or 1 in their last digit.
function settle(win: number, loss: number): Chances {
  const within = (chance: number): number => Math.min(1, Math.max(0, chance));
  const draw = 1 - win - loss;
  return { win: within(win), draw: draw < 1e-14 ? 0 : draw, loss: within(loss) };
}

function tooLarge([one, other]: readonly [number, number]): TartariaError {
  return new TartariaError("too-large", {
    en: `Exact odds with counter-blows are out of reach for ${one} health against ${other} under these rules. Lower the health or attacksPerRound, or simulate.`,
    es: `Con contraataques y estas reglas no se pueden calcular las probabilidades exactas de ${one} de salud contra ${other}. Baja la salud o attacksPerRound, o simula.`,
  });
}
