// Worked examples. Hands are short, so that each sum can be checked by eye.
import { play, presets } from "@tartaria/domino";
import { describe, expect, test } from "vitest";
import { only, table, tiles } from "./tables.js";

// Seat 0 goes out with 66 and 01. Seat 1 keeps 9 pips, seat 2 keeps 4, and seat 3 keeps 10.
const OUT = ["66 01", "65 45", "53 22", "30 55"];
const OUT_MOVES = "66 65 53 30 01";
// Seat 0 opens with the only six in play, which blocks at once.
const blocked = (...rest: string[]) => ["66 12", ...rest];

const leaders = (rules: string, seed: number) => {
  const { events } = play({ seed, rules, hands: 6 });
  const starts = only(events, "hand-started");
  const openings = only(events, "play").filter(({ face }) => face === null);
  return { starts, openings, ends: only(events, "hand-ended") };
};

test.each([
  ["partnership", 4, 7, 0, 100],
  ["partnership-all", 4, 7, 0, 200],
  ["cuban", 4, 10, 15, 100],
  ["block", 2, 7, 14, 100],
  ["block", 3, 5, 13, 100],
  ["draw", 4, 5, 8, 100],
  ["all-fives", 2, 7, 14, 150],
  ["tri", 4, 7, 192, 200],
  ["shuffle", 4, 7, 27, 100],
])(
  "%s deals %i players %i tiles, leaves %i, and ends at %i",
  (rules, players, size, left, target) => {
    const { events } = play({ seed: 1, rules, players });
    const [deal] = only(events, "hand-started");
    expect([deal!.hands.map((hand) => hand.length), deal!.boneyard]).toEqual([
      Array(players).fill(size),
      left,
    ]);
    const best = only(events, "hand-ended").map(({ scores }) => Math.max(...scores));
    expect(best.findIndex((score) => score >= target)).toBe(best.length - 1);
  },
);

describe("partnership", () => {
  test("going out scores the opponents' pips", () => {
    const { move, result } = table("partnership", OUT);
    move(OUT_MOVES);
    expect(result()).toMatchObject({
      reason: "out",
      winner: 0,
      seat: 0,
      points: 19,
      scores: [19, 0],
    });
  });

  test("a block ends at once, and goes to the lower team total", () => {
    const { move, result } = table("partnership", blocked("00 01", "55 54", "22 23"));
    expect(move("66").map(({ type }) => type)).toEqual(["play", "hand-ended"]);
    expect(result()).toMatchObject({ reason: "block", winner: 1, points: 22 });
  });

  test("a tie scores nothing", () => {
    const { move, result } = table("partnership", blocked("00 03", "11 04", "02 22"));
    move("66");
    expect(result()).toMatchObject({ winner: null, points: 0, scores: [0, 0] });
  });

  test("6-6 opens the first hand; then the lead rotates and is free", () => {
    const { starts, openings } = leaders("partnership", 3);
    expect(openings[0]!.tile).toEqual([6, 6]);
    expect(starts.map(({ order }) => order[0])).toEqual(
      starts.map((_, n) => (openings[0]!.seat + n) % 4),
    );
    expect(openings.slice(1).some(({ tile }) => tile[0] !== tile[1])).toBe(true);
    expect(() => table("partnership", OUT).move("01")).toThrow("must open with [6|6]");
  });
});

test("partnership-all: any tile opens, and all four hands count", () => {
  const { game, move, result } = table("partnership-all", OUT, { leader: 0 });
  expect(game.legal()).toHaveLength(2);
  move(OUT_MOVES);
  expect(result()).toMatchObject({ winner: 0, points: 23 });
});

describe("cuban", () => {
  test("a block goes to the team of the lowest single hand, even with the higher total", () => {
    const { move, result } = table("cuban", blocked("11 02", "99 98", "22 23"), { leader: 0 });
    move("66");
    expect(result()).toMatchObject({ winner: 0, seat: 0, points: 13 });
  });

  test("the player who won leads next, and after a tie the same one", () => {
    const { starts, ends } = leaders("cuban", 2);
    expect(starts.slice(1).map(({ order }) => order[0])).toEqual(
      ends.slice(0, -1).map(({ seat }, hand) => seat ?? starts[hand]!.order[0]),
    );
    const { game, move } = table("cuban", ["99 98", "00 03", "66 12", "22 23"], { leader: 2 });
    expect(only(move("66"), "hand-ended")).toMatchObject([{ winner: null }]);
    game.apply({ type: "advance" });
    expect(game.turn).toBe(2);
  });
});

describe("block", () => {
  test("the highest double opens, else the heaviest tile, 6-3 before 5-4", () => {
    expect(table("block", ["65 64", "00 12"]).game.legal()).toMatchObject([{ tile: [0, 0] }]);
    expect(table("block", ["54 01", "63 12"]).game.legal()).toMatchObject([{ tile: [3, 6] }]);
  });

  test("the lowest hand in a block scores the others' pips less its own", () => {
    const { move, result } = table("block", blocked("00 02", "55 54"));
    move("66");
    expect(result()).toMatchObject({ reason: "block", winner: 1, points: 3 + 19 - 2 });
  });
});

describe("draw", () => {
  test("a stuck player draws until able, and going out scores the others' pips", () => {
    const { move, result } = table("draw", ["66 01", "22 23"], { draws: "55 44 61 60" });
    expect(only(move("66"), "exchange")).toMatchObject([{ seat: 1, drawn: tiles("55 44 16") }]);
    move("61 01");
    expect(result()).toMatchObject({ reason: "out", winner: 0, points: 4 + 5 + 10 + 8 });
  });
});

describe("all-fives", () => {
  const points = (events: ReturnType<ReturnType<typeof table>["move"]>) =>
    only(events, "play").map((event) => event.points);

  test("5-5 alone scores 10, and 6-6 then 6-3 scores 15", () => {
    expect(points(table("all-fives", ["55 01", "50 12"]).move("55 50"))).toEqual([10, 10]);
    expect(points(table("all-fives", ["66 31", "63 12"]).move("66 63"))).toEqual([0, 15]);
  });

  test("a spinner's arms open once both sides are covered, and count only when started", () => {
    const { game, move } = table("all-fives", ["66 62 65 01 00", "63 64 44 33 02"]);
    move("66 63");
    expect(game.view(0).faces.map(({ value }) => value)).toEqual([6, 3]);
    expect(points(move("62"))).toEqual([3 + 2]);
    expect(game.view(0).faces.map(({ value }) => value)).toEqual([3, 6, 6, 2]);
    // 3 + 2 + 4 is nothing; then 3 + 2 + 4 + 5; then the end double makes it 3 + 2 + 8 + 5.
    expect(points(move("64 65 44"))).toEqual([0, 0, 0]);
    expect(game.view(0).faces.filter(({ kind }) => kind === "arm")).toEqual([]);
  });

  test("an end double counts both halves, and a value means the face that scores most", () => {
    const { game, move } = table("all-fives", ["66 64 14 33 02", "61 44 42 55 00"], {
      draws: "43",
    });
    move("66 61 64@6 44 14@1");
    // The ends are 4-4 and 4. 4-2 on the plain 4 leaves 8 + 2; on the double it leaves 4 + 2.
    const ways = game.legal().filter((way) => way.type === "play" && way.face === 4);
    expect(ways.map((way) => way.type === "play" && game.preview(way).points).sort()).toEqual([
      0, 10,
    ]);
    expect(points(move("42@4"))).toEqual([10]);
  });

  test("the winner adds the others' pips, rounded to the nearest 5", () => {
    for (const [kept, added] of [
      ["34", 5],
      ["35", 10],
      ["02", 0],
    ] as const) {
      const { move, result } = table("all-fives", ["66 14", `61 ${kept}`]);
      move("66 61 14");
      expect(result()).toMatchObject({ reason: "out", points: added });
    }
  });

  test("the target ends the match in mid-hand", () => {
    const { game, move } = table("all-fives", ["66 31", "63 12"], { target: 15 });
    expect(move("66 63").slice(-2)).toMatchObject([
      { type: "hand-ended", reason: "target", points: 0 },
      { type: "match-ended", winner: 1, scores: [0, 15] },
    ]);
    expect(game.over).toBe(true);
  });
});

describe("tri", () => {
  const HANDS = ["123 078", "345 999", "567 888", "001 002"];

  test("the oldest of four faces closes, and a stuck player draws one tile", () => {
    const { game, move } = table("tri", HANDS, { leader: 0, draws: "000 669" });
    const faces = () => game.view(0).faces.map(({ value }) => value);
    move("123 345");
    expect(faces()).toEqual([2, 4, 5]);
    expect(move("567").slice(1)).toMatchObject([
      { type: "turn-started", seat: 3 },
      { type: "exchange", drawn: tiles("000") },
      { type: "pass", seat: 3 },
      { type: "turn-started", seat: 0 },
    ]);
    expect(faces()).toEqual([4, 6, 7]);
  });

  test("going out scores the others' pips", () => {
    const { move, result } = table("tri", HANDS, { leader: 0, draws: "000" });
    move("123 345 567 078");
    expect(result()).toMatchObject({ winner: 0, points: 27 + 24 + 3 });
  });
});

describe("shuffle", () => {
  test("a head fits its own value or the one above, and the opponents' pips score", () => {
    const { game, move, result } = table("shuffle", ["55 01", "45 99", "33 88", "12 77"], {
      leader: 0,
    });
    move("55");
    expect(game.legal()).toMatchObject([{ head: 4 }, { head: 5 }]);
    game.apply(game.legal()[1]!);
    move("33 12");
    move("01");
    expect(result()).toMatchObject({ reason: "out", winner: 0, points: 18 + 14 });
  });

  test("a stuck player forces a redeal, then exchanges, and only then passes", () => {
    const rules = { fit: { matchers: ["sum"], sum: 36 } };
    const hands = ["55 01 02", "45 99 03", "33 88 04", "12 77 05"];
    const { game, move, events } = table("shuffle", hands, { leader: 0, rules });
    move("55");
    while (game.turn !== null) events.push(...game.apply(game.legal()[0]!));
    const turn = events.slice(events.findIndex(({ type }) => type === "play") + 2).slice(0, 12);
    const sketch = turn.map((event) =>
      event.type === "exchange"
        ? `${event.seat}-${event.discarded.length}+${event.drawn.length}`
        : event.type,
    );
    const redeal = "redeal-started 1-2+0 2-2+0 3-2+0 0-2+0 1-0+2 2-0+2 3-0+2 0-0+2 redeal-ended";
    expect(sketch.join(" ")).toBe(`${redeal} 1-2+3 pass`);
    expect(only(events, "pass")).toHaveLength(4);
    expect(events.at(-1)).toMatchObject({ type: "hand-ended", reason: "passes" });
  });
});

test("presets cannot be changed by accident", () => {
  expect(() => Object.assign(presets.block.score, { target: 1 })).toThrow(TypeError);
});
