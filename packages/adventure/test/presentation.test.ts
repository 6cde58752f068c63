import { checkWorld, parseWorld } from "@tartaria/adventure";
import { expect, test } from "vitest";
import { tartaria } from "./games.js";

const presented = (presentation: unknown) => ({
  ...tartaria.files,
  "world.json": { ...Object(tartaria.files["world.json"]), presentation },
});

test("a world needs no presentation", () => {
  expect(parseWorld(presented(undefined)).content.presentation).toBeUndefined();
});

test("a name in a presentation that names nothing is a finding, and the world still loads", () => {
  const files = presented({
    title: { at: "tower/attic" },
    ending: { cast: ["pia", "ghost"], emblem: "crown" },
    moods: { "map.tower": {}, "zone.lake": {}, tower: { tune: "dark" } },
    lessons: { listen: "walk", fly: "shoot" },
    portraits: { nobody: "#102030" },
    pitches: { "ruins/bell-moon": 1, "ruins/gong": 2 },
  });
  expect(checkWorld(files).map(({ path, message }) => `${path}: ${message.en}`)).toEqual([
    'world.json: presentation.title.at: there is no object "tower/attic"',
    'world.json: presentation.ending.cast: there is no person "ghost"',
    'world.json: presentation.ending.emblem: there is no item "crown"',
    'world.json: presentation.moods: there is no place "tower"',
    'world.json: presentation.lessons: there is no stage of the story "fly"',
    'world.json: presentation.portraits: there is no person "nobody"',
    'world.json: presentation.pitches: there is no object "ruins/gong"',
  ]);
  expect(parseWorld(files).content.id).toBe("tartaria");
});

test.each([
  [{ portraits: { pia: "url(/pixel.png)" } }, /presentation\.portraits\.pia/],
  [{ moods: { "map.tower": { tune: "polka" } } }, /presentation\.moods.*tune/],
  [{ moods: { "map.tower": { darkness: 2 } } }, /presentation\.moods.*darkness/],
])("%j is refused, with its place", (presentation, place) => {
  expect(() => parseWorld(presented(presentation))).toThrow(place);
});
