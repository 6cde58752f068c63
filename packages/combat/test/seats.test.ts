import { createNarrator, foldEvents, narrate, play, redact, start } from "@tartaria/combat";
import { ONLOOKER, Random } from "@tartaria/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { variedSetups } from "./setups.js";

const SETUP = { seed: "a secret", date: "2026-12-25" };

test("folding a seat's events agrees with its view at every step", () => {
  fc.assert(
    fc.property(variedSetups, fc.constantFrom(ONLOOKER, 0, 1), (setup, seat) => {
      const game = start(setup);
      const random = new Random(setup.seed);
      let state = foldEvents([]);
      while (!game.over) {
        const events = game.apply(random.pick(game.legal()));
        state = foldEvents(
          events.map((event) => redact(event, seat)),
          state,
        );
        const { players, winner, rounds } = game.view(seat);
        expect([state.players, state.winner, state.round?.round ?? 0]).toEqual([
          players,
          winner,
          rounds,
        ]);
      }
    }),
    { numRuns: 25 },
  );
});

test("a seat's events have no seed, and are narrated alike but for it", () => {
  const { events } = play(SETUP);
  const seen = events.map((event) => redact(event, 0));
  expect(JSON.stringify(seen)).not.toContain("a secret");
  expect(narrate(seen)).toBe(narrate(events).replace(", with seed a secret", ""));
});

test("a blow's lines are tagged as its deed and its wound", () => {
  const { events } = play(SETUP);
  const blow = events.map(createNarrator("en"))[events.findIndex(({ type }) => type === "attack")]!;
  expect(blow.parts).toEqual([
    { tag: "deed", text: blow.lines[0] },
    { tag: "wound", text: expect.stringMatching(/^\d+ damage/) },
  ]);
});
