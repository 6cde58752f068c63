import { referee } from "@tartaria/domino";
import { expect, test } from "vitest";
import { fixture, tiles } from "./tables.js";

const GAMES = fixture("domino-games.jsonl");
const [GAME] = GAMES;

test("every reference hand gives the same legal counts, ending and points", () => {
  expect(GAMES).toHaveLength(150);
  for (const { hands, starter, moves, result } of GAMES) {
    const bare = moves.map(({ legal: _, ...move }: { legal: number }) => move);
    expect(referee({ hands, starter, moves: bare }, { rules: "partnership-all" })).toEqual({
      legal: moves.map(({ legal }: { legal: number }) => legal),
      blocked: !result.won,
      points: result.points,
      disagreements: [],
    });
  }
});

test("a record's own counts and result are checked", () => {
  const moves = GAME.moves.with(1, { ...GAME.moves[1], legal: 9 });
  const verdict = referee(
    { ...GAME, moves, result: { won: true, points: 5 } },
    { rules: "partnership-all" },
  );
  expect(verdict.disagreements.map(({ path }) => path)).toEqual([
    "moves[1].legal",
    "result.won",
    "result.points",
  ]);
});

const withMove = (change: object) => ({
  moves: GAME.moves.with(1, { ...GAME.moves[1], ...change }),
});

test.each([
  [withMove({ tile: [6, 6] }), /moves\[1\]: move 2: The player has no tile \[6\|6\]/],
  [withMove({ face: 1 }), /move 2: \[4\|5\] does not fit the face 1/],
  [withMove({ face: 5 }), /move 2: There is no open face 5\. The faces are: 1, 4/],
  [withMove({ seat: 2 }), /move 2: seat 2 plays out of turn/],
  [withMove({ tile: "4-5" }), /moves\[1\]\.tile: found "4-5"/],
  [{ moves: [...GAME.moves, GAME.moves[0]] }, /move 18: the hand has already ended/],
  [{ moves: GAME.moves.slice(0, 3) }, /moves: they stop before the hand's end/],
  [{ starter: 4 }, /starter: found 4; expected a seat from 0 to 3/],
  [{ starter: undefined }, /starter: missing/],
  [{ hands: GAME.hands.slice(1) }, /hands: found 3; expected 4 players/],
  [{ hands: GAME.hands.with(2, GAME.hands[0]) }, /hands\[2\]\[0\]: .*not dealt twice/],
  [{ hands: GAME.hands.with(0, [[0, 3]]) }, /hands\[0\]: found 1; expected a list of 7 tiles/],
])("a bad record is refused with its place: %#", (change, message) => {
  expect(() => referee({ ...GAME, ...change }, { rules: "partnership-all" })).toThrow(message);
});

test("a hand with draws needs its boneyard, and the right opener", () => {
  const rules = { extends: "draw", set: { highest: 2, hand: 2 } };
  const moves = [
    { seat: 0, tile: [2, 2] },
    { seat: 1, tile: [1, 2], face: 2 },
    { seat: 0, tile: [0, 2], face: 2 },
  ];
  const record = { hands: [tiles("22 02"), tiles("00 01")], starter: 0, moves };
  expect(referee({ ...record, boneyard: tiles("12 11") }, { rules })).toMatchObject({ points: 1 });
  expect(() => referee(record, { rules })).toThrow(/needs a "boneyard"/);
  expect(() => referee({ ...record, starter: 1 }, { rules })).toThrow(
    /starter: found 1; expected 0/,
  );
});
