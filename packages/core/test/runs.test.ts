import { gameSeed, mergeTallies, Random, rateOf } from "@tartaria/core";
import fc from "fast-check";
import { expect, test } from "vitest";

test("a series gives the streams of its games' own seeds, in any order", () => {
  const games = fc.array(fc.oneof(fc.nat(30), fc.maxSafeNat()), { minLength: 1 });
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.integer()), games, (seed, numbers) => {
      const series = Random.series(seed, "test");
      const draws = (random: Random) => [random.below(2 ** 32), random.below(6)];
      expect(numbers.map((game) => draws(series(game)))).toEqual(
        numbers.map((game) => draws(new Random(gameSeed(seed, game), "test"))),
      );
    }),
  );
});

test("tallies add up field by field, and histograms of any lengths", () => {
  const one = { games: 1, races: { elf: { won: 2 } }, lengths: [0, 1] };
  const other = { games: 2, races: { elf: { won: 3 } }, lengths: [1, 0, 0, 1] };
  const both = { games: 3, races: { elf: { won: 5 } }, lengths: [1, 1, 0, 1] };
  expect([mergeTallies(one, other), mergeTallies(other, one)]).toEqual([both, both]);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])("%d of %d has Wilson's interval", (successes, trials, low, high) => {
  expect(rateOf(successes, trials).interval).toEqual([
    expect.closeTo(low, 4),
    expect.closeTo(high, 4),
  ]);
});

test("drawing for many bounds at once gives what drawing for each would", () => {
  const bound = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 70_000 }));
  fc.assert(
    fc.property(fc.integer(), fc.array(bound), (seed, bounds) => {
      const [together, singly] = [new Random(seed), new Random(seed)];
      const results = new Int32Array(1 + bounds.length);
      together.belowEach(Int32Array.from(bounds), results, 1);
      expect([...results]).toEqual([0, ...bounds.map((most) => singly.below(most))]);
      expect(together).toEqual(singly);
    }),
  );
});
