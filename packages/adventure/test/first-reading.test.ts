// The fixtures were written by the first release, which passed over a tileset's alignment, a layer's
// offset, a tile's properties, and rotations and shapes. Their map has all of those.
import { readFileSync } from "node:fs";
import { createRecorder, parseWorld, replay, restore, TILE } from "@tartaria/adventure";
import { expect, test } from "vitest";
import { autoplay, move } from "./games.js";

const [recording, events, save] = ["recording", "events", "save"].map((name) =>
  JSON.parse(readFileSync(new URL(`fixtures/first-reading/${name}.json`, import.meta.url), "utf8")),
);

test("its recording replays event for event, which today's reading of the map would not allow", () => {
  expect(replay(recording).events).toEqual(events);
  const misread = { ...recording, setup: { ...recording.setup, reading: 2 } };
  expect(() => replay(misread)).toThrow(expect.objectContaining({ code: "replay-mismatch" }));
});

test("a game that goes on from it can be recorded again", () => {
  const recorder = createRecorder(replay(recording).game);
  for (let tick = 0; tick < 90; tick++) recorder.apply(move(-1, 0));
  const again = recorder.recording();
  expect(replay(again).game.outcome).toEqual(again.outcome);
});

test("its save opens though a wall now stands on the hero, and can be finished", () => {
  const world = parseWorld(recording.setup.world);
  const { terrain, width } = world.areas.get("m")!;
  const terrainAt = ({ x, y }: { x: number; y: number }) =>
    terrain[Math.floor(y / TILE) * width + Math.floor(x / TILE)];
  const game = restore(save, world);
  expect([terrainAt(save.hero), terrainAt(game.state.hero)]).toEqual([1, 0]);
  expect(game.state).toMatchObject({ coins: 7, spent: { "m/plain": true } });
  expect(autoplay(game, {}).state.quests).toEqual({ q: null });
});

test("a recording by a later reading asks for an update", () => {
  const later = { ...recording, setup: { ...recording.setup, reading: 3 } };
  expect(() => replay(later)).toThrow(expect.objectContaining({ code: "newer-format" }));
});
