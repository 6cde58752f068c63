import { parseWorld, progressOf, restore, start } from "@tartaria/adventure";
import { formatSave, parseSave } from "@tartaria/adventure/front-end";
import { expect, test } from "vitest";
import { autoplay, tartaria } from "./games.js";
import { load, properties } from "./yard.js";

const game = start({ seed: 1, world: tartaria });
autoplay(game, {}, () => game.state.talk?.dialogue === "bruna-calls");
const save = game.snapshot();

test.each([
  [{ hero: { ...save.hero, x: "left" } }, "invalid-save", /hero\.x: found "left"/],
  [{ lives: 0 }, "invalid-save", /lives: found 0/],
  [{ tick: Number.MAX_SAFE_INTEGER }, "invalid-save", /tick: found 9007/],
  [{ items: undefined }, "invalid-save", /items: missing/],
  [{ enemies: [{ ...save.enemies[0], mode: "asleep" }] }, "invalid-save", /enemies\[0\]\.mode/],
  [{ world: "atlantis" }, "invalid-save", /another world.*found "atlantis"/s],
  [{ format: 2 }, "newer-format", /format 2/],
])("a damaged save is refused with the place: %#", (change, code, message) => {
  expect(() => restore({ ...save, ...change }, tartaria)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("a save still loads, and can be finished, after the world is edited", () => {
  const files = structuredClone(tartaria.files) as Record<string, never>;
  const { objects } = (
    files["maps/tartaria.tmj"] as { layers: { objects: object[] }[] }
  ).layers.find((layer) => layer.objects)!;
  // The objects change order, a sign now stands on the hero, and the line being said is renamed.
  const place = { x: (save.hero.x / 61_440) * 16, y: (save.hero.y / 61_440) * 16 };
  objects.reverse().push({ id: 9000, type: "prop", ...place });
  Object.assign(files, {
    "dialogues/wilds.json": JSON.parse(
      JSON.stringify(files["dialogues/wilds.json"]).replaceAll('"call"', '"shout"'),
    ),
  });
  const loaded = restore(save, parseWorld(files));
  expect(loaded.state).toMatchObject({
    talk: null,
    items: save.items,
    spent: save.spent,
    quests: save.quests,
  });
  expect(loaded.state.hero).not.toEqual(save.hero);
  expect(progressOf(autoplay(loaded, {})).finished).toBe(true);
});

test("a hero whose map is gone wakes at the refuge, with all that they had", () => {
  const { state } = restore(
    { ...save, map: "gone", items: { ...save.items, "lost-item": 1 } },
    tartaria,
  );
  expect(state).toMatchObject({ map: "tartaria", items: { "lost-item": 1 } });
});

test("a save's enemies stay hurt or slain, but for those that have been edited since", () => {
  const enemy = (name: string, x: number) => ({
    ...{ name, type: "enemy", x, y: 8, properties: properties({ enemy: "crab" }) },
  });
  const phases = [{ attacks: [{ kind: "snap", range: 24, windup: 30, recover: 50 }] }];
  const crab = { look: "crab", armor: 0, speed: 20, damage: 1, sight: 9, phases };
  const yard = (health: number, x: number) =>
    load({
      objects: [enemy("hurt", 72), enemy("slain", x)],
      content: { enemies: { crab: { ...crab, health } } },
    });
  const state = start({ seed: 1, world: yard(20, 40) }).snapshot();
  const fought = { ...state, enemies: [{ ...state.enemies[0], health: 5 }], slain: ["m/slain"] };
  const text = formatSave({ game: restore(fought, yard(20, 40)), bookmarks: {} });
  const healths = (health: number, x: number) =>
    parseSave(text, yard(health, x)).game.state.enemies.map((one) => one.health);
  expect([healths(20, 40), healths(20, 56), healths(30, 40)]).toEqual([[5], [5, 20], [30, 30]]);
});
