// Counters, shops, and what the journal and the map tell of a quest.
import {
  checkWorld,
  createRecorder,
  type Journey,
  parseWorld,
  progressOf,
  replay,
  type State,
  start,
  TILE,
  viewOverworld,
} from "@tartaria/adventure";
import { describe, expect, test } from "vitest";
import { autoplay, edited, mapOf, move, tartaria } from "./games.js";

const middle = ({ x, y }: { x: number; y: number }) => ({
  x: (x + 0.5) * TILE,
  y: (y + 0.5) * TILE,
});
const placeOf = (id: string) => middle(tartaria.things.get(id)!);
const fresh = start({ seed: 1, world: tartaria });

function standing(map: string, x: number, y: number, changes: Partial<State> = {}, facing = -1) {
  const hero = { ...fresh.snapshot().hero, ...middle({ x, y }), facing: { x: 0, y: facing } };
  return edited(fresh, { tick: 9, map, hero, quests: { story: "johto" }, ...changes });
}

describe("a counter", () => {
  test.each([
    ["marela", "johto-inn", 8, 5],
    ["marela", "johto-inn", 9, 5],
    ["marela", "johto-inn", 10, 5],
    ["yedra", "johto-herbs", 4, 4],
    ["anselmo", "johto-bakery", 6, 4],
  ])("can be talked across: %s, in %s at %i, %i", (speaker, map, x, y) => {
    const game = standing(map, x, y);
    game.apply({ type: "interact" });
    expect(game.view().talk?.speaker).toBe(speaker);
    expect(standing(map, x, y, {}, 1).view().inReach).toBeNull();
  });

  const booth = (counter: boolean) => {
    const map = mapOf(["#.#", "###", ".@."]);
    const properties = [{ name: "counter", value: counter }];
    map.layers[1]!.objects!.push({ id: 9, x: 24, y: 8, name: "clerk", type: "person", properties });
    return {
      "booth.tmj": map,
      "world.json": {
        format: 1,
        id: "booth",
        text: {},
        start: "booth/start",
        story: "ask",
        hero: { speed: 90, lives: 3, items: [] },
        maps: { booth: "booth.tmj" },
        people: { clerk: { talk: "clerk" } },
        dialogues: { clerk: { start: [{ effects: [{ set: "asked" }] }], lines: {} } },
        quests: { ask: { stages: [{ id: "ask", until: [{ flag: "asked" }] }] } },
      },
    };
  };

  test.each([true, false])("with no way round it is known to check and the bot: %s", (counter) => {
    const lost = checkWorld(booth(counter)).filter(({ kind }) => kind === "unreachable");
    const game = autoplay(start({ seed: 1, world: parseWorld(booth(counter)) }), {});
    expect([lost.length === 0, progressOf(game).finished]).toEqual([counter, counter]);
  });
});

describe("a sale", () => {
  const atForge = () =>
    standing("ryndal-forge", 5, 3, { shop: "forge", items: { pearl: 2, "yew-bow": 1 } });

  test("can be bought back at its price, even from a save, and the recording replays", () => {
    const before = atForge();
    for (const id of ["pearl", "yew-bow", "pearl"]) before.apply({ type: "sell", id });
    const game = edited(before, {});
    expect(game.view().shop?.returns).toEqual({ pearl: 45, "yew-bow": 45 });
    const recorder = createRecorder(game);
    for (const id of ["yew-bow", "pearl", "pearl"]) recorder.apply({ type: "buy-back", id });
    expect(game.state).toMatchObject({ coins: 0, items: { pearl: 2, "yew-bow": 1 } });
    expect(game.view().shop?.returns).toEqual({});
    expect(replay(recorder.recording()).game.state).toEqual(game.state);
  });

  test("cannot be bought back without the coins, or once Max has left", () => {
    const game = atForge();
    const buyBack = { type: "buy-back", id: "pearl" } as const;
    game.apply({ type: "sell", id: "pearl" });
    expect(game.legal()).toContainEqual(buyBack);
    expect(edited(game, { coins: 44 }).legal()).not.toContainEqual(buyBack);
    game.apply({ type: "leave" });
    expect(edited(game, { shop: "forge" }).legal()).not.toContainEqual(buyBack);
  });
});

const questOf = (game: Journey, quest: string) =>
  game.view().quests.find(({ id }) => id === quest)!;

test("the twelfth statue points to the lake until its piece is caught, and then to a bush", () => {
  const quests = { story: "johto", name: "search" };
  const goalWith = (changes: Partial<State>) =>
    questOf(standing("tartaria", 66, 48, { quests, ...changes }), "name").goal;
  expect(goalWith({})).toEqual(placeOf("tartaria/lake-fish-1"));
  expect(goalWith({ flags: { "shard-fished": 1 }, items: { shard: 1 } })).toEqual(
    placeOf("tartaria/shard-1"),
  );
});

test("a stage that asks for several of something has a count, and no other does", () => {
  const game = standing("johto-inn", 7, 6, {
    quests: { story: "johto", supper: "fish", crabs: "hunt", targets: "shoot", cat: "find" },
    items: { rod: 1, perch: 2 },
    flags: { crabs: 4 },
  });
  game.apply(move());
  expect(Object.fromEntries(game.view().quests.map(({ id, count }) => [id, count]))).toEqual({
    story: null,
    supper: { done: 2, total: 3 },
    crabs: { done: 4, total: 5 },
    targets: { done: 0, total: 4 },
    cat: null,
  });
});

test("indoors, the overworld has the hero at the door, and the quest's goal", () => {
  const quests = { story: "johto", cat: "find" };
  expect(viewOverworld(standing("johto-inn", 7, 6, { quests }), "cat")).toEqual({
    map: "tartaria",
    hero: placeOf("tartaria/from-johto-inn"),
    goal: placeOf("tartaria/cat"),
  });
  expect(viewOverworld(standing("west-cellar", 3, 3))?.hero).not.toBeNull();
  expect(viewOverworld(standing("tartaria", 66, 48))).toBeNull();
});
