import { Random } from "@tartaria/core";
import { type Match, play, solve, start } from "@tartaria/domino";
import { review } from "@tartaria/domino/bots";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixture, lineRules, tiles } from "./tables.js";

const rules = "partnership-all";
const balance = (game: Match) => game.view(0).scores[0]! - game.view(0).scores[1]!;

function after(game: Match, action: ReturnType<Match["legal"]>[number]) {
  const next = game.clone();
  next.apply(action);
  return next;
}

/** The final balance under perfect play, by trying everything through the public API. */
function minimax(game: Match): number {
  if (game.turn === null) return balance(game);
  const values = game.legal().map((action) => minimax(after(game, action)));
  return game.turn % 2 === 0 ? Math.max(...values) : Math.min(...values);
}

function positionOf(game: Match) {
  const { faces, players } = game.view(0);
  const hands = players.map((_, seat) => game.view(seat).tiles);
  return { hands, ends: faces.map(({ value }) => value), turn: game.turn };
}

describe("the solver", () => {
  test("reproduces every value of another engine's search", () => {
    const positions = fixture("domino-solved.jsonl");
    expect(positions).toHaveLength(70);
    expect(positions.map((position) => solve(position, { rules }).value)).toEqual(
      positions.map(({ value }) => value),
    );
  });

  test("agrees with trying everything, and its best play gets the value", () => {
    const twoSides = fc.record({
      rules: fc.oneof(
        lineRules.map((line) => ({ ...line, seats: { ...line.seats, teams: 2 } })),
        fc.constant({ set: { highest: 4, hand: 3 }, seats: { players: [2, 4] } }),
        fc.constant({
          set: { hand: 2 },
          seats: { players: [2, 4] },
          fit: { matchers: ["equal", "sum"] },
        }),
      ),
      players: fc.constantFrom(2, 4),
      seed: fc.integer(),
    });
    let solved = 0;
    fc.assert(
      fc.property(twoSides, (setup) => {
        const game = start({ ...setup, hands: 1 });
        for (const _ of [0, 1]) game.apply(game.legal()[0]!);
        if (game.over) return;
        const { value, best } = solve(positionOf(game), { rules: setup.rules });
        expect([value, minimax(after(game, best!))]).toEqual([minimax(game), value]);
        solved++;
      }),
      { numRuns: 200 },
    );
    expect(solved).toBeGreaterThan(100);
  });

  test("gives the same on whole deals in the packed form as in the plain one", () => {
    // The same worth, but a function of one's own rules the packed form out.
    const extensions = { tileWorth: { pips: (tile: readonly number[]) => tile[0]! + tile[1]! } };
    for (const preset of ["partnership", "cuban"]) {
      const small = { extends: preset, set: { highest: 5, hand: 5 } };
      for (let seed = 0; seed < 8; seed++) {
        const game = start({ seed, rules: small });
        game.apply({ type: "advance" });
        const position = { ...positionOf(game), ends: null };
        expect(solve(position, { rules: small }).value).toBe(
          solve(position, { rules: small, extensions }).value,
        );
      }
    }
  });

  test("has no best play for a seat that must pass or draw", () => {
    const position = { hands: [tiles("11"), tiles("65")], ends: [6, 6], turn: 0 };
    expect(solve(position, { rules: "block" })).toMatchObject({ value: -2, best: null });
    const drawing = { ...position, boneyard: tiles("63 00") };
    expect(solve(drawing, { rules: "draw" })).toMatchObject({ value: -2, best: null });
  });

  const deal = fixture("domino-solved.jsonl").at(-1);
  test.each([
    [deal, { budget: 100 }, "over-budget", /budget of 100 positions/],
    [deal, { rules: "shuffle" }, "unsolvable-rules", /shuffle the tiles/],
    [deal, { rules: "block" }, "unsolvable-rules", /two sides/],
    [{ ...deal, turn: 4 }, {}, "invalid-position", /turn: found 4/],
    [{ ...deal, ends: [1, 7] }, {}, "invalid-position", /ends: .*2 values from 0 to 6/],
    [
      { ...deal, hands: deal.hands.with(1, deal.hands[0]) },
      {},
      "invalid-position",
      /hands\[1\]\[0\]/,
    ],
    [{ ...deal, hands: deal.hands.slice(1) }, {}, "invalid-position", /hands: found 3/],
    [
      { ...deal, hands: deal.hands.slice(2) },
      { rules: "draw" },
      "invalid-position",
      /boneyard: missing/,
    ],
  ])("refusal %# names its cause", (position, options, code, message) => {
    expect(() => solve(position, options)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

describe("a review", () => {
  test.each([
    { rules: { extends: rules, set: { highest: 4, hand: 3 } } },
    { rules: { extends: "all-fives", set: { highest: 3, hand: { 2: 3 } } }, players: 2 },
  ])("gives each move's exact cost, under $rules.extends", (setup) => {
    let lost = 0;
    for (let seed = 0; seed < 6; seed++) {
      const game = start({ ...setup, seed, hands: 1 });
      const random = new Random(seed);
      const costs: number[] = [];
      const values: (number | null)[] = [];
      for (game.apply({ type: "advance" }); !game.over; ) {
        const before = minimax(game);
        const [had, side, forced] = [
          balance(game),
          game.turn! % 2 ? -1 : 1,
          game.legal().length === 1,
        ];
        game.apply(random.pick(game.legal()));
        costs.push(Math.abs(before - minimax(game)));
        values.push(forced ? null : side * (minimax(game) - had) || 0);
      }
      expect(review(game.snapshot(), 1)).toMatchObject(
        costs.map((cost, move) => ({ cost, value: values[move], exact: true })),
      );
      lost += Math.max(...costs);
    }
    expect(lost).toBeGreaterThan(0);
  });

  test("estimates the moves that are over its budget, and marks them", () => {
    const moves = review(play({ seed: 1, rules, hands: 2 }).game.snapshot(), 2, {
      budget: 300,
      samples: 50,
    });
    const marks = moves
      .filter(({ options }) => options > 1)
      .map(({ exact }) => (exact ? "=" : "~"));
    expect(marks.join("")).toMatch(/^~+=+$/);
    expect(moves.some(({ exact, cost }) => !exact && cost > 0)).toBe(true);
  });

  test.each(["block", "shuffle"])("estimates every choice under %s", (preset) => {
    const moves = review(play({ seed: 2, rules: preset, hands: 1 }).game.snapshot(), 1, {
      samples: 3,
    });
    expect(moves.length).toBeGreaterThan(5);
    expect(
      moves.filter(({ options, exact, cost }) => exact === options > 1 || !(cost >= 0)),
    ).toEqual([]);
  });
});
