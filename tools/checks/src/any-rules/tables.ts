// Tables under random rules files, in which each field that makes work may be as large as its parser allows.
import type { Random } from "@tartaria/core";
import { presets } from "@tartaria/domino";
import type { TableOptions } from "@tartaria/online";

/** A table of bots, whose rules may well be refused. */
export function drawTable(random: Random): TableOptions {
  const isCombat = random.below(4) === 0;
  const seats = Array<string>(isCombat ? 2 : random.pick([2, 4, 4, 8])).fill("random");
  const draws = drawsOf(random);
  return isCombat
    ? { game: "combat", seats, settings: combatSettings(draws) }
    : { game: "domino", seats, settings: dominoSettings(draws) };
}

interface Draws {
  one(...choices: unknown[]): unknown;
  /** Mostly small, as people write them, and now and then up to the most. */
  upTo(most: number, least?: number): number;
  /** About half of some fields. */
  some(fields: object): object;
}

function drawsOf(random: Random): Draws {
  return {
    one: (...choices) => random.pick(choices),
    upTo: (most, least = 1) => {
      const small = random.between(least, Math.min(most, least + 5));
      return random.pick([small, small, small, random.between(least, most), most]);
    },
    some: (fields) => Object.fromEntries(Object.entries(fields).filter(() => random.below(2))),
  };
}

function dominoSettings({ one, upTo, some }: Draws): object {
  const trigger = (): object => ({
    when: one("turns", "passes", "stuck", "stuck"),
    count: upTo(100),
  });
  const rules = some({
    extends: one(...Object.keys(presets)),
    set: some({ highest: upTo(18, 6), hand: upTo(20) }),
    fit: some({ matchers: [one("equal", "sum", "successor", "wild-doubles")], sum: upTo(36) }),
    draw: one("never", "one", "until-able"),
    redeal: { ...trigger(), tiles: upTo(100), chosen: one(true, false) },
    exchange: { ...trigger(), required: one(0, 1), permitted: upTo(100), extra: upTo(100, -2) },
    end: some({ out: one(true, false), block: one(true, false), passes: upTo(100) }),
    score: some({
      block: one("lowest-team", "nobody"),
      counts: one("all", "difference", "fixed"),
      divideBy: upTo(100),
      reset: one("never", "never", "all-scored"),
      exact: one(false, false, true),
    }),
  });
  const length = one({}, { hands: upTo(1000) }, { target: upTo(10_000) }) as object;
  return { rules: { ...rules, seats: { players: [2, 8] } }, ...length };
}

function combatSettings({ one, upTo, some }: Draws): object {
  const exactly = (most: number): number[] => Array<number>(2).fill(upTo(most));
  const rules = some({
    cardsPerPlayer: upTo(9),
    attacksPerRound: upTo(100),
    minimumDamage: upTo(1000),
    generator: some({ health: exactly(1000), strength: exactly(10), armor: exactly(10) }),
    rewardAmounts: some({ health: upTo(1000) }),
    dodge: some({ chance: upTo(90, 0) }),
    races: some({
      elf: some({ factor: one(0.001, 1, 10), born: one([1600, 1980], [1900, 1950]) }),
      orc: some({ trait: one("regeneration", "drain", "counter") }),
    }),
  });
  return {
    rules: { ...rules, extends: one("conquest", "tactical"), ranges: { health: [1, 1000] } },
  };
}
