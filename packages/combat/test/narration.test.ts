import { generateCharacters, narrate, play } from "@tartaria/combat";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classicSetups, DATE } from "./setups.js";

test.each([
  ["en", "Round", "takes the Iron Throne", /: alive$/gm, /: dead$/gm],
  ["es", "Ronda", "conquista el Trono de Hierro", /: con vida$/gm, /: sin vida$/gm],
] as const)(
  "in %s it tells every round, blow and honour",
  (language, round, throne, alive, dead) => {
    fc.assert(
      fc.property(classicSetups, (setup) => {
        const { game, events } = play(setup);
        const text = narrate(events, language);
        const { rounds, health } = game.snapshot().outcome;
        const [story = "", honours = ""] = text.split(throne);
        expect(story.match(new RegExp(`^${round} \\d+$`, "gm"))).toEqual(
          Array.from({ length: rounds }, (_, index) => `${round} ${index + 1}`),
        );
        const told = [
          ...story.matchAll(/: (\d+) (?:damage|de daño); .* (\d+) (?:health|de salud)/g),
        ];
        expect(told.map(([, dealt, left]) => [Number(dealt), Number(left)])).toEqual(
          events.flatMap((event) =>
            event.type === "attack" ? [[event.damage, event.health]] : [],
          ),
        );
        for (const { name, birthDate } of setup.characters) {
          expect(story).toContain(name);
          expect(story).toContain(birthDate);
        }
        const living = health.filter(Boolean).length;
        expect(honours.match(alive)).toHaveLength(living);
        expect(honours.match(dead) ?? []).toHaveLength(3 - living);
      }),
      { numRuns: 30 },
    );
  },
);

test("namesakes are told apart, and narrating changes no event", () => {
  const characters = generateCharacters(1).map((character) => ({ ...character, name: "Ana" }));
  const { events } = play({ seed: 1, date: DATE, characters });
  const before = structuredClone(events);
  expect(narrate(events)).toMatch(/Ana #[1-3] .* Ana #[4-6]/);
  expect(events).toEqual(before);
});
