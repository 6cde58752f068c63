import { Random, rateBots, sequentialTest } from "@tartaria/core";
import { expect, test } from "vitest";

const chance = (random: Random) => random.below(2 ** 30) / 2 ** 30;

/** A's half-games in one deal. In some deals the tiles decide, so that each side wins once whatever its strength. */
function playDeal(random: Random, elo: number, lopsided: number): number {
  if (chance(random) < lopsided) return 2;
  const score = 1 / (1 + 10 ** (-elo / 400));
  const open = (score - lopsided / 2) / (1 - lopsided);
  return 2 * Number(chance(random) < open) + 2 * Number(chance(random) < open);
}

test.each([0, 0.4])(
  "95% of intervals hold the true rating, with %s of deals lopsided",
  (lopsided) => {
    const truth = { a: 120, b: 10, c: -30, d: -100 };
    const names = Object.keys(truth) as (keyof typeof truth)[];
    const random = new Random("ratings");
    let held = 0;
    for (let run = 0; run < 400; run++) {
      const pairings = names.flatMap((one, place) =>
        names.slice(place + 1).map((other) => {
          const deals = [0, 0, 0, 0, 0];
          for (let deal = 0; deal < 100; deal++)
            deals[playDeal(random, truth[one] - truth[other], lopsided)]!++;
          return { bots: [one, other] as const, deals };
        }),
      );
      for (const { bot, interval } of rateBots(pairings)) {
        const elo = truth[bot as keyof typeof truth];
        if (interval[0] <= elo && elo <= interval[1]) held++;
      }
    }
    expect(Math.abs(held / 1600 - 0.95)).toBeLessThan(0.02);
  },
);

test("a score of three in four is 191 Elo, and a clean sweep is finite", () => {
  const [best, worst] = rateBots([{ bots: ["b", "a"], deals: [1e6, 1e6, 0] }]);
  expect([best!.bot, Math.round(best!.elo - worst!.elo)]).toEqual(["a", 191]);
  expect(best!.elo + worst!.elo).toBeCloseTo(0);
  const [sweeper] = rateBots([{ bots: ["a", "b"], deals: [0, 0, 500] }]);
  expect(sweeper!.interval.every((end) => end > 0 && end < 1000)).toBe(true);
});

test("bots that are not linked cannot be rated", () => {
  const apart = [["a", "b"] as const, ["c", "d"] as const].map((bots) => ({
    bots,
    deals: [1, 1, 1],
  }));
  expect(() => rateBots(apart)).toThrow(/link every bot to a/);
});

test.each([
  [0, "better"],
  [60, "not-better"],
])(
  "at %s Elo, a sequential test of 0 against 60 says %s about one time in twenty",
  (elo, wrong) => {
    const random = new Random("sequential");
    const runs = 800;
    let errors = 0;
    for (let run = 0; run < runs; run++) {
      const deals = [0, 0, 0, 0, 0];
      let verdict = "undecided";
      while (verdict === "undecided") {
        deals[playDeal(random, elo, 0.3)]!++;
        ({ verdict } = sequentialTest(deals, 0, 60));
      }
      if (verdict === wrong) errors++;
    }
    expect(errors / runs).toBeGreaterThan(0.02);
    expect(errors / runs).toBeLessThan(0.065);
  },
);
