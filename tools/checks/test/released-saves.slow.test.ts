// A save from any moment of a released game can be finished in today's Tartaria, whose ways have more gates.
import { type Input, parseWorld, progressOf, restore, type State, TILE } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { expect, test } from "vitest";
import { frozenRecording } from "../src/frozen/open.js";

const today = loadTartaria();
const { setup, actions } = frozenRecording();
const released = parseWorld(setup.world);
const game = restore(setup.state, released);
const saves: State[] = [];
for (const input of actions.flatMap(([input, ticks]) => Array<Input>(ticks).fill(input))) {
  const events = game.apply(input);
  if (game.state.tick % 1500 === 0 || events.some(({ type }) => type === "phase"))
    saves.push(game.snapshot());
}

function finishes(save: State, complete: boolean) {
  const loaded = restore(save, today);
  for (const input of createBot(loaded, { complete })) loaded.apply(input);
  const { knighted, quests, chests, secrets } = progressOf(loaded);
  return (
    knighted && (!complete || [quests, chests, secrets].every(({ done, total }) => done === total))
  );
}

test("everything can be done from each moment of a whole game", () => {
  expect(saves.filter((save) => !finishes(save, true)).map(({ tick }) => tick)).toEqual([]);
}, 300_000);

test("each has somewhere to head for as soon as it is loaded", () => {
  const lost = saves.filter((save) => {
    const { stage, goal } = restore(save, today).view().quests[0]!;
    return stage !== null && goal === null;
  });
  expect(lost.map(({ tick }) => tick)).toEqual([]);
});

test.each([
  ["echo-cave", 20, 11, "trio"],
  ["echo-cave", 31, 3, "choir"],
  ["tartaria", 77, 12, "pair"],
])(
  "a hero at %s (%i, %i) finds the gates behind him open, and is sent on to %s",
  (map, x, y, stage) => {
    const early = saves.find(({ flags }) => flags.arrived)!;
    const hero = { ...early.hero, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
    const loaded = restore({ ...early, map, hero, enemies: [], zones: [], talk: null }, today);
    for (let tick = 0; tick < 8; tick++) loaded.apply({ type: "move", x: 1, y: -1, draw: false });
    expect(loaded.state.quests.story).toBe(stage);
  },
);

test.each([
  ["tartaria", 76, 12],
  ["tartaria", 78, 13],
  ["tartaria", 20, 117],
  ["tartaria", 7, 121],
  ["echo-cave", 4, 9],
  ["echo-cave", 31, 3],
  ["echo-cave", 30, 6],
  ["root-cave", 5, 2],
])(
  "the story can be finished from %s (%i, %i), behind gates that were never opened",
  (map, x, y) => {
    const early = saves.find(({ flags }) => flags.arrived)!;
    const hero = { ...early.hero, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
    expect(finishes({ ...early, map, hero, enemies: [], zones: [], talk: null }, false)).toBe(true);
  },
);
