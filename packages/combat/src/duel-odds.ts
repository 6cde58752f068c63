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
  readonly drain: number;
  readonly counter: number;
}

/** Some seconds of work. Only counter-blows and drains between cards of great health come near it. */
const MOST_STEPS = 1_000_000_000;

/** A rough forecast counts a card's health in at most this many units. */
const ROUGH_UNITS = 32;

type Healths = readonly [number, number];
type Blows = readonly [readonly Way[], readonly Way[]];

/** Works a round out exactly. Throws `too-large`. */
export function forecast(first: Entrant, second: Entrant, ruleset: Ruleset): Forecast {
  const healths = [first.health, second.health] as const;
  const ways = [waysOf(first, second, ruleset), waysOf(second, first, ruleset)] as const;
  const attacks = ruleset.rules.attacksPerRound;
  if (stepsNeeded(healths, ways, attacks) > MOST_STEPS) throw tooLarge(healths);
  return exactChances(healths, ways, attacks);
}

/** Like {@link forecast}, but where that would take more than `steps` of work, it makes a quick estimate. */
export function forecastWithin(
  first: Entrant,
  second: Entrant,
  ruleset: Ruleset,
  steps: number,
): Forecast {
  const healths = [first.health, second.health] as const;
  const ways = [waysOf(first, second, ruleset), waysOf(second, first, ruleset)] as const;
  const attacks = ruleset.rules.attacksPerRound;
  const chances = stepsNeeded(healths, ways, attacks) > steps ? roughChances : exactChances;
  return chances(healths, ways, attacks);
}

function touchesAttacker(ways: Blows): boolean {
  return ways.flat().some(({ counter, drain }) => counter > 0 || drain > 0);
}

// A card that drains can rise above the health that it began with.
function highestHealths(healths: Healths, ways: Blows, attacks: number): Healths {
  const highest = (card: 0 | 1): number =>
    healths[card] + attacks * Math.max(...ways[card].map(({ drain }) => drain));
  return [highest(0), highest(1)];
}

function stepsNeeded(healths: Healths, ways: Blows, attacks: number): number {
  const [one, other] = highestHealths(healths, ways, attacks);
  const states = touchesAttacker(ways) ? (one + 1) * (other + 1) : Math.max(one, other);
  return states * attacks * (ways[0].length + ways[1].length);
}

function exactChances(healths: Healths, ways: Blows, attacks: number): Forecast {
  return (touchesAttacker(ways) ? jointChances : separateChances)(healths, ways, attacks);
}

// Health is counted in larger units, and a card's mean counter-blow is added to its own blows.
// Its mean drain is taken off those that it suffers.
function roughChances(healths: Healths, ways: Blows, attacks: number): Forecast {
  const units = [Math.min(healths[0], ROUGH_UNITS), Math.min(healths[1], ROUGH_UNITS)] as const;
  const unitSizes = [healths[0] / units[0], healths[1] / units[1]] as const;
  const blowsAt = (struck: 0 | 1): Way[] => {
    const meanCounter = ways[struck].reduce((sum, way) => sum + way.chance * way.counter, 0);
    const meanDrain = ways[struck].reduce((sum, way) => sum + way.chance * way.drain, 0);
    const chances = new Array<number>(units[struck] + 2).fill(0);
    for (const { chance, damage, heal } of at(ways, 1 - struck)) {
      const wound = Math.max(0, damage - heal + meanCounter - meanDrain);
      const lost = Math.min(units[struck], wound / unitSizes[struck]);
      // Its chance is shared between the whole numbers on either side, which keeps its mean.
      const below = Math.floor(lost);
      chances[below] = at(chances, below) + chance * (below + 1 - lost);
      chances[below + 1] = at(chances, below + 1) + chance * (lost - below);
    }
    return chances.map((chance, damage) => ({ chance, damage, heal: 0, drain: 0, counter: 0 }));
  };
  const rough = separateChances(units, [blowsAt(1), blowsAt(0)], attacks);
  return { ...rough, healths: [rough.healths[0] * unitSizes[0], rough.healths[1] * unitSizes[1]] };
}

// With no counter-blows or drains neither card's wounds depend on the other's, so each is followed alone.
function separateChances([first, second]: Healths, ways: Blows, attacks: number): Forecast {
  const secondFalls = deathsByBlow(second, ways[0], attacks);
  const firstFalls = deathsByBlow(first, ways[1], attacks);
  let [win, loss, firstLives, secondLives] = [0, 0, 1, 1];
  let [firstKeeps, secondKeeps, firstHas, secondHas] = [0, 0, first, second];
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
  const add = (chance: number, { damage, heal, drain, counter }: Omit<Way, "chance">): void => {
    const last = ways.at(-1);
    const healsAlike = last?.heal === heal && last.drain === drain;
    if (healsAlike && last.damage === damage && last.counter === counter) last.chance += chance;
    else if (chance > 0) ways.push({ chance, damage, heal, drain, counter });
  };
  add(dodge.chance / 100, { damage: 0, heal: 0, drain: 0, counter: 0 });
  for (const isCritical of critical.chance > 0 ? [false, true] : [false]) {
    const share = isCritical ? critical.chance : 100 - critical.chance;
    for (let roll = 1; roll <= 100; roll++) {
      const impact = impactOf(ruleset, attacker, defender, roll, isCritical);
      add(((100 - dodge.chance) * share) / 100 ** 3, impact);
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

function jointChances(healths: Healths, ways: Blows, attacks: number): Forecast {
  const most = highestHealths(healths, ways, attacks);
  const size = (most[0] + 1) * (most[1] + 1);
  const strides = [most[1] + 1, 1] as const;
  const deaths: [number, number] = [0, 0];
  const kept: [number, number] = [0, 0];
  let now = new Float64Array(size);
  now[healths[0] * strides[0] + healths[1]] = 1;
  for (let blow = 0; blow < 2 * attacks; blow++) {
    const [striker, struck] = blow % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const [ownStride, otherStride] = [strides[striker], strides[struck]];
    const next = new Float64Array(size);
    for (let state = 0; state < size; state++) {
      const reached = now[state] ?? 0;
      if (reached === 0) continue;
      const own = Math.floor(state / ownStride) % (most[striker] + 1);
      const other = Math.floor(state / otherStride) % (most[struck] + 1);
      for (const { chance, damage, heal, drain, counter } of ways[striker]) {
        const to = state - (damage - heal) * otherStride + (drain - counter) * ownStride;
        const share = reached * chance;
        if (other <= damage) {
          deaths[struck] += share;
          kept[striker] += share * (own + drain);
        } else if (own + drain <= counter) {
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

function tooLarge([one, other]: Healths): TartariaError {
  return new TartariaError("too-large", {
    en: `Exact odds with counter-blows or drains are out of reach for ${one} health against ${other} under these rules. Lower the health or attacksPerRound, or simulate.`,
    es: `Con contraataques o drenajes y estas reglas no se pueden calcular las probabilidades exactas de ${one} de salud contra ${other}. Baja la salud o attacksPerRound, o simula.`,
  });
}
