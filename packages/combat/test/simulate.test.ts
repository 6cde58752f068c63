import { play, type SimulationOptions, simulate, summarize } from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import { gameSeed, mergeTallies } from "@tartaria/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classicSetups, DATE, decisiveSetups, failure, variedSetups } from "./setups.js";

/** The tally of one match, read from the plain engine's events. */
function plainTally(run: SimulationOptions, number: number) {
  const { game, events } = play({ ...run, seed: gameSeed(run.seed, number) });
  const { rules, characters } = game.setup;
  const { winner, rounds } = game.snapshot().outcome;
  const count = (...types: string[]) => events.filter(({ type }) => types.includes(type)).length;
  const races = Object.fromEntries(
    Object.keys(rules.races).map((race) => [race, { won: 0, lost: 0 }]),
  );
  events.forEach((event, index) => {
    if (event.type !== "death") return;
    const [dead, killer] = [event, events[index + 1]].map(
      (one) => characters[Object(one).card]!.race,
    );
    if (dead === killer) return;
    races[dead!]!.lost++;
    races[killer!]!.won++;
  });
  return {
    matches: 1,
    rounds,
    drawnRounds: count("round-drawn"),
    attacks: count("attack", "dodge"),
    wins: [1 - winner!, winner],
    starterWins: Number(Object(events[1]).starter === winner),
    races,
    lengths: [...Array(rounds).fill(0), 1],
  };
}

test("a simulation counts just what the plain engine plays, seed for seed", () => {
  const runs = fc.oneof(
    classicSetups.map(({ players: _, ...run }) => run),
    variedSetups.map(({ seed, date, rules }) => ({ seed, date, rules })),
    // Traits and luck in any mix, with a roster or without.
    fc.tuple(decisiveSetups, fc.boolean()).map(([{ seed, date, rules, characters }, isKept]) => ({
      seed,
      date,
      rules: {
        extends: "extended",
        cardsPerPlayer: rules.cardsPerPlayer,
        dodge: rules.dodge,
        critical: rules.critical,
        races: { orc: { trait: "drain" }, elf: { trait: "counter" } },
      } as const,
      characters: isKept ? characters.slice(0, 2 * rules.cardsPerPlayer) : undefined,
    })),
    fc.record({
      seed: fc.string(),
      date: fc.constant(DATE),
      rules: fc.constantFrom("classic", "extended"),
    }),
  );
  fc.assert(
    fc.property(runs, fc.nat(100_000), (run, from) => {
      const each = [0, 1, 2].map((step) => plainTally(run, from + step));
      expect(simulate(run, [from, from + 3])).toEqual(each.reduce(mergeTallies));
    }),
    { numRuns: 200 },
  );
});

test("the parts of a run add up to the whole", () => {
  const run = { seed: 5, date: DATE };
  expect(mergeTallies(simulate(run, [333, 1000]), simulate(run, 333))).toEqual(simulate(run, 1000));
  expect(failure(() => simulate(run, [5, 2])).code).toBe("invalid-range");
});

test("each race of extended wins 45–55% of its decided rounds", () => {
  const { races } = summarize(simulate({ seed: 1, date: DATE, rules: "extended" }, 5000)).rates;
  expect(Object.keys(races)).toHaveLength(6);
  expect(Object.entries(races).filter(([, { rate }]) => rate < 0.45 || rate > 0.55)).toEqual([]);
});

test("bots pick for their seats, as they do in play", () => {
  const run = { seed: 1, date: DATE, rules: "tactical" };
  const bots = [undefined, createBot("expert")];
  const rounds = (number: number) =>
    play({ ...run, seed: gameSeed(1, number) }, { bots }).game.view(0).rounds;
  const numbers = [0, 1, 2, 3, 4, 5];
  expect(numbers.map((number) => simulate({ ...run, bots }, [number, number + 1]).rounds)).toEqual(
    numbers.map(rounds),
  );
  expect(simulate({ ...run, bots }, 6)).not.toEqual(simulate(run, 6));
});
