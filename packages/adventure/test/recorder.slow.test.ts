import { createRecorder, replay, start, TICKS_PER_SECOND } from "@tartaria/adventure";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { expect, test } from "vitest";

test("a recorder keeps no more than the ten hours that can be replayed", () => {
  const tenHours = 10 * 3600 * TICKS_PER_SECOND;
  const game = start({ seed: 1, world: loadTartaria() });
  const recorder = createRecorder(game);
  const stand = { type: "move", x: 0, y: 0, draw: false };
  for (let tick = 1; tick < tenHours; tick++) recorder.apply(stand);
  expect(recorder.full).toBe(false);
  for (let tick = 0; tick < 100; tick++) recorder.apply(stand);
  expect([recorder.full, game.state.tick]).toEqual([true, tenHours + 99]);
  expect(replay(recorder.recording()).game.state.tick).toBe(tenHours);
}, 240_000);
