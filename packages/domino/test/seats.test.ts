import { ONLOOKER, Random } from "@tartaria/core";
import {
  actionName,
  createNarrator,
  narrate,
  play,
  previewPlays,
  redact,
  start,
} from "@tartaria/domino";
import { hint, perfectLine } from "@tartaria/domino/bots";
import fc from "fast-check";
import { expect, test } from "vitest";
import { only, setups, table, tiles } from "./tables.js";

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

test("an onlooker's view holds no tile, and is otherwise a seat's", () => {
  const { game, move } = table("block", ["66 63 12", "61 55 34"]);
  move("66");
  for (const seat of [ONLOOKER, 2, 0.5]) {
    expect(game.view(seat)).toEqual({ ...game.view(0), seat, tiles: [] });
  }
});

test("no seat's event has the seed, and one player sees all the seats that they hold", () => {
  const { events } = play({ seed: "a secret", rules: "draw", players: 3, hands: 1 });
  const seen = events.map((event) => redact(event, [0, 2]));
  expect(JSON.stringify(seen)).not.toContain("a secret");
  const [dealt] = only(events, "hand-started");
  expect(seen[1]).toEqual({ ...dealt, hands: dealt!.hands.with(1, Array(5).fill(null)) });
});

test("a seat's events are narrated as the engine's are for that listener", () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const { events } = play(setup);
      const seen = events.map((event) => redact(event, 1));
      expect(narrate(seen, "es", 1)).toBe(narrate(events, "es", 1));
    }),
    { numRuns: 20 },
  );
});

test("a history is narrated, with the players' names if its view is given", () => {
  const { game, move } = table("draw", ["66 12", "55 34"], {
    draws: "00 61",
    players: ["Ana", "Bo"],
  });
  move("66");
  const view = game.view(0);
  expect(narrate(view.history, "en", view)).toBe(
    "  Ana opens with [6|6]. One tile left!\n  Bo draws 2 tiles.\n",
  );
  expect(narrate(view.history)).toContain("P2 draws 2 tiles.");
});

test("each line of a hand's end has its tag", () => {
  const { events, move } = table("block", ["66", "55"]);
  move("66");
  const passage = events.map(createNarrator("en")).at(-1)!;
  expect(passage.parts).toEqual([
    { tag: "ending", text: "Domino! P1 goes out." },
    { tag: "tiles-left", text: "P2: [5|5] = 10" },
    { tag: "verdict", text: "P1 wins 10 points." },
    { tag: "score", text: "Score: P1 10, P2 0." },
  ]);
  expect(passage.lines).toEqual(passage.parts.map(({ text }) => text));
});

test("from a view alone, plays are previewed as the match would, and no two share a name", () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const game = start({ seed, rules: "all-fives", players: 2, hands: 1 });
      const random = new Random(seed);
      for (game.apply({ type: "advance" }); !game.over; game.apply(random.pick(game.legal()))) {
        const [view, legal] = throughJson([game.view(game.turn!), game.legal()] as const);
        expect(previewPlays(view, legal)).toEqual(legal.map((one) => game.preview(one as never)));
        expect(new Set(legal.map((one) => actionName(one, "en", view.faces))).size).toBe(
          legal.length,
        );
      }
    }),
    { numRuns: 30 },
  );
});

test("a hint is the rest of a whole discard, which the match accepts", () => {
  const game = start({ seed: 5, rules: "shuffle" });
  while (game.view(0).swap?.required !== 2) game.apply(game.legal()[0]!);
  const advice = hint(game.view(game.turn!), game.legal(), { samples: 10 });
  expect(advice.map(({ type }) => type)).toEqual(["discard", "discard"]);
  expect(
    only(
      advice.flatMap((action) => game.apply(action)),
      "exchange",
    ),
  ).toHaveLength(1);
});

test("a perfect line plays the hand out, and there is none for three sides", () => {
  const opening = { type: "play", tile: tiles("66")[0]!, face: null } as const;
  const { game } = table("block", ["66 12", "61 65"]);
  const line = perfectLine(game.snapshot(), opening);
  // Laying 6-1 would let the leader go out with 1-2.
  expect(only(line, "play").map(({ tile }) => tile.join(""))).toEqual(["56", "16"]);
  expect(only(line, "hand-ended")).toMatchObject([{ winner: 1 }]);
  expect(perfectLine(table("block", ["66 12", "61 65", "00 33"]).game.snapshot(), opening)).toEqual(
    [],
  );
});
