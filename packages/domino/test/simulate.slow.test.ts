import { gameSeed, mergeTallies, Random } from "@tartaria/core";
import { type Bot, play, presets, type SimulationOptions, simulate } from "@tartaria/domino";
import { arena, createBot, summarizeArena } from "@tartaria/domino/bots";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lineRules, only, setups } from "./tables.js";

/** The tally of one hand, read from the plain engine's events. */
function plainTally({ extensions, ...run }: SimulationOptions, number: number) {
  const seed = gameSeed(run.seed, number);
  const random = new Random(seed, "domino simulation");
  const bots = Array<Bot>(8).fill((_, legal) => random.pick(legal));
  const { game, events } = play({ ...run, seed, hands: 1 }, { bots, extensions });
  const { winner, reason, seat, points } = only(events, "hand-ended")[0]!;
  const won = (player: number) => Number(game.teams[winner ?? -1]?.includes(player) ?? false);
  const seats = [...game.setup.players.keys()];
  return {
    hands: 1,
    wins: seats.map(won),
    outs: seats.map((player) => Number(reason === "out" && player === seat)),
    leaderWins: won(only(events, "turn-started")[0]!.seat),
    blocks: Number(reason !== "out"),
    ties: Number(winner === null),
    points,
    lengths: [...Array(only(events, "play").length).fill(0), 1],
  };
}

test("a simulation counts just what the plain engine plays, seed for seed", () => {
  const runs = fc.oneof(
    fc.record({ seed: fc.string(), rules: fc.constantFrom(...Object.keys(presets)) }),
    fc.record({ seed: fc.integer(), rules: lineRules, players: fc.constantFrom(2, 4, 6) }),
    setups.map(({ seed, rules, players }) => ({ seed, rules, players: players as number })),
  );
  fc.assert(
    fc.property(runs, fc.nat(100_000), (run, from) => {
      const each = [0, 1, 2, 3].map((step) => plainTally(run, from + step));
      expect(simulate(run, [from, from + 4])).toEqual(each.reduce(mergeTallies));
    }),
    { numRuns: 150 },
  );
});

test("so it does with any mix of drawing, spinners and scoring in play", () => {
  const rules = fc.record({
    extends: fc.constant("block"),
    set: fc.record({
      highest: fc.integer({ min: 5, max: 8 }),
      hand: fc.integer({ min: 1, max: 5 }),
    }),
    draw: fc.constantFrom("never", "one", "until-able"),
    reserve: fc.constantFrom(0, 2, 30),
    table: fc.record({ spinners: fc.constantFrom("none", "first", "all") }),
    score: fc.record({ play: fc.constantFrom("none", "fives"), roundTo: fc.constantFrom(1, 5) }),
  });
  const runs = fc
    .record({ seed: fc.integer(), rules, players: fc.constantFrom(2, 3, 4) })
    .filter(({ rules }) => rules.draw !== "never" || rules.reserve === 0);
  fc.assert(
    fc.property(runs, (run) => {
      const each = [0, 1, 2, 3].map((number) => plainTally(run, number));
      expect(simulate(run, 4)).toEqual(each.reduce(mergeTallies));
    }),
    { numRuns: 100 },
  );
});

test("a simulation heeds an extension that replaces a built-in choice", () => {
  const extensions = { counts: { opponents: () => 1 } };
  const { points, ties } = simulate({ seed: 1, extensions }, 50);
  expect(points).toBe(50 - ties);
});

describe("the arena", () => {
  test("gives each bot both sides of each deal", () => {
    const first: Bot = (_, legal) => legal[0]!;
    const tally = arena({ seed: 1, bots: [first, first] }, 200);
    expect(tally.deals).toEqual([0, 0, 100, 0, 0]);
    expect(tally.points[0]).toBe(tally.points[1]);
    expect(summarizeArena(tally).winRate).toBe(0.5);
  });

  test("adds up from parts, even those that split a deal", () => {
    const run = { seed: 2, rules: "block", bots: ["blocker", "random"] } as const;
    expect(mergeTallies(arena(run, 33), arena(run, [33, 100]))).toEqual(arena(run, 100));
  });

  test("has an interval that holds the true rate about 95 times in 100", () => {
    const rules = { set: { hand: 2 } };
    const held = Array.from({ length: 40 }, (_, seed) =>
      summarizeArena(arena({ seed, rules, bots: ["random", "random"] }, 200)),
    ).filter(({ interval: [low, high] }) => low <= 0.5 && high >= 0.5 && high - low < 0.14);
    expect(held.length).toBeGreaterThanOrEqual(34);
  });

  test.each([
    ["sampler", "partnership-all", 40, 80],
    ["expert", "partnership-all", 30, 60],
    ["expert", "all-fives", 10, 80],
  ] as const)("shows that %s beats greedy under %s", (bot, rules, samples, hands) => {
    const tally = arena({ seed: 3, rules, bots: [bot, "greedy"], samples }, hands);
    expect(tally.points[0]).toBeGreaterThan(1.2 * tally.points[1]);
  });

  test("refuses a bad effort", () => {
    expect(() => createBot("expert", { samples: 0 })).toThrow(/samples: found 0/);
  });
});
