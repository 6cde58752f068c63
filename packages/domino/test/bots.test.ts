import { Random } from "@tartaria/core";
import { play, presets } from "@tartaria/domino";
import { BOTS, type BotName, createBot } from "@tartaria/domino/bots";
import { expect, test } from "vitest";
import { only, table } from "./tables.js";

const choice = (name: BotName, { game }: ReturnType<typeof table>, seed = 1) =>
  createBot(name)(game.view(game.turn!), game.legal(), new Random(seed));

test("greedy plays its heaviest tile, and breaks ties at random", () => {
  const opening = table("partnership-all", ["63 54 01", "00 11 22", "33 44 55", "12 13 14"], {
    leader: 0,
  });
  const played = Array.from({ length: 20 }, (_, seed) =>
    JSON.stringify(choice("greedy", opening, seed)),
  );
  expect([...new Set(played)].sort().map((text) => JSON.parse(text).tile)).toEqual([
    [3, 6],
    [4, 5],
  ]);
});

test("blocker starves an opponent who has passed, and spares a partner who has", () => {
  // Seat 0 ends up with faces 5 and 6, and 5-6 can make both of them 5 or both 6.
  const faceCovered = (hands: string[], moves: string) => {
    const position = table("partnership", hands);
    position.move(moves);
    expect(position.game.turn).toBe(0);
    return Object(choice("blocker", position)).face;
  };
  // Seat 1 passed on 6s, so covering the 5 leaves it only those.
  expect(faceCovered(["66 65 00", "11 12 13", "64 22 23", "45 33 02"], "66 64 45")).toBe(5);
  // Here the partner passed, on 6 and 4.
  expect(faceCovered(["66 65 00", "64 12 13", "11 22 23", "45 33 02"], "66 64 45")).toBe(6);
});

test("blocker beats greedy on duplicate deals", () => {
  const [blocker, greedy] = [createBot("blocker"), createBot("greedy")];
  let won = 0;
  for (const side of [0, 1]) {
    const seats = [0, 1, 2, 3].map((seat) => (seat % 2 === side ? blocker : greedy));
    const { events } = play({ seed: 1, rules: "partnership-all", hands: 1000 }, { bots: seats });
    won += only(events, "hand-ended").filter(({ winner }) => winner === side).length;
  }
  expect(won / 2000).toBeGreaterThan(0.54);
});

test.each(Object.keys(presets))("every bot plays %s", (rules) => {
  for (const name of BOTS) {
    const { events } = play(
      { seed: 1, rules, hands: 1 },
      { bots: [createBot(name, { samples: 2 })] },
    );
    expect(only(events, "hand-ended")).toHaveLength(1);
  }
});
