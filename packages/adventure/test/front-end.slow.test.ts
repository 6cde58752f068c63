import { createPathfinder, type Journey, restore, start, TILE } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { followedQuest, headingAlong } from "@tartaria/adventure/front-end";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { expect, test } from "vitest";

const world = loadTartaria();

/** Holds whichever of the eight directions is nearest to the pointer, as a new player would. */
function followPointer(game: Journey, quest: string) {
  const findWay = createPathfinder(game);
  const { state } = game;
  const stage = state.quests[quest];
  for (let tick = 0; tick < 60 * 120; tick++) {
    const view = game.view();
    const goal = followedQuest(view, quest)?.goal;
    if (state.quests[quest] !== stage || !goal) return true;
    const isExit = [...world.things.values()].some(
      ({ map, kind, x, y }) =>
        kind === "exit" &&
        map === state.map &&
        (x + 0.5) * TILE === goal.x &&
        (y + 0.5) * TILE === goal.y,
    );
    const way = findWay(goal);
    const { width, terrain } = world.areas.get(state.map)!;
    const next = way[0] ?? goal;
    const overWater = terrain[Math.floor(next.y / TILE) * width + Math.floor(next.x / TILE)] === 2;
    if (!isExit && (way.length <= 1 || overWater)) return true;
    if (state.talk || Object(view.inReach).kind === "bush") {
      game.apply(game.legal().findLast(({ type }) => type === "interact" || type === "answer")!);
      continue;
    }
    const to = headingAlong(state.hero, way) ?? goal;
    const angle =
      (Math.round(Math.atan2(to.y - state.hero.y, to.x - state.hero.x) / (Math.PI / 4)) * Math.PI) /
      4;
    // Nobody changes direction on every tick.
    for (let held = 0; held < 6; held++, tick++)
      game.apply({
        type: "move",
        x: Math.round(Math.cos(angle)) || 0,
        y: Math.round(Math.sin(angle)) || 0,
        draw: false,
      });
  }
  return false;
}

test("following the pointer alone reaches every step of every quest, through every door", () => {
  const game = start({ seed: 3, world });
  const stuck: string[] = [];
  let steps = 0;
  for (const input of createBot(game, { complete: true })) {
    for (const event of game.apply(input)) {
      if (event.type !== "quest-started" && event.type !== "quest-advanced") continue;
      // Nothing can hurt the walker. Peace would do that too, but would also win every set piece.
      const state = game.snapshot();
      const hero = { ...state.hero, safe: 100_000 };
      const walker = restore({ ...state, hero, talk: null, shop: null }, world);
      steps++;
      if (followPointer(walker, event.id)) continue;
      const { map, x, y } = walker.outcome;
      stuck.push(`${event.id}.${event.stage}: ${map} ${x / TILE}, ${y / TILE}`);
    }
  }
  expect(stuck).toEqual([]);
  expect(steps).toBeGreaterThan(25);
});

test("an input is allowed whatever the order of its keys", () => {
  const game = start({ seed: 1, world });
  expect(game.allows({ draw: false, y: 0, x: 1, type: "move" })).toBe(true);
  expect(game.allows({ id: "nothing", type: "equip" })).toBe(false);
});
