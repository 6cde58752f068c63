// A world with tiles of its own, in a terminal.
import { parseWorld, start } from "@tartaria/adventure";
import { Controller } from "@tartaria/terminal/adventure/controller";
import { drawScreen } from "@tartaria/terminal/adventure/screen";
import pc from "picocolors";
import { expect, test } from "vitest";
import { user } from "./cli.js";

const terrain = (value: string) => [{ name: "terrain", value }];
const [LAWN, LAVA, THORNS, DAISY, BARE, MAYOR] = [1, 2, 3, 4, 5, 6];
const layer = (data: number[], visible = true) => ({
  type: "tilelayer",
  width: 8,
  height: 1,
  data,
  visible,
});
const at = (column: number) => ({ x: 16 * column, y: 16, width: 16, height: 16 });
const MAP = {
  ...{ orientation: "orthogonal", width: 8, height: 1, tilewidth: 16, tileheight: 16 },
  tilesets: [
    {
      ...{ firstgid: 1, tilecount: 6 },
      tiles: [
        { id: 0, type: "lawn" },
        { id: 1, type: "lava", properties: terrain("water") },
        { id: 2, type: "briar", properties: terrain("wall") },
        { id: 3, type: "daisy" },
        { id: 5, type: "mayor" },
      ],
    },
  ],
  layers: [
    layer([LAWN, LAWN, LAVA, LAWN, BARE, BARE, LAWN, LAWN]),
    layer([0, 0, DAISY, THORNS, 0, 0, 0, 0]),
    layer([0, 0, 0, 0, 0, THORNS, 0, 0], false),
    {
      type: "objectgroup",
      objects: [
        { id: 1, name: "start", type: "spot", x: 8, y: 8 },
        { id: 2, name: "mayor", type: "person", gid: MAYOR, ...at(6) },
        { id: 3, name: "urn", type: "prop", gid: BARE, ...at(7) },
      ],
    },
  ],
};
const WORLD = {
  ...{
    format: 1,
    id: "w",
    text: { fr: "fr.json" },
    start: "m/start",
    story: "q",
    maps: { m: "m.tmj" },
  },
  hero: { speed: 90, lives: 3, items: [] },
  people: { mayor: {} },
  quests: { q: { stages: [{ id: "s", until: [{ coins: 1 }] }] } },
};
const ROW = " .~~▓▓ .▓▓☺ ■■";

test.each([
  ["en", /▓▓ +in the way/],
  ["es", /▓▓ +obstáculo/],
] as const)(
  "unknown tiles show as their terrain, and one language serves in %s",
  (language, legend) => {
    const world = parseWorld({
      "world.json": WORLD,
      "m.tmj": MAP,
      "fr.json": { "map.m": "Le pré" },
    });
    const controller = new Controller(start({ seed: 1, world }), language, () => {});
    const screen = () =>
      drawScreen(controller, pc.createColors(false), { width: 80, height: 40 }).join("\n");
    expect(screen()).toContain(ROW);
    expect(screen()).toContain("Le pré");
    controller.press("l");
    expect(screen()).toMatch(legend);
  },
);

test("map draws by terrain too, and tells tiles apart where there is no terrain at all", async () => {
  const { run, write } = user();
  write("own.tmj", JSON.stringify(MAP));
  write("plain.tmj", JSON.stringify({ ...MAP, tilesets: [{ firstgid: 1 }] }));
  const [own, plain] = await Promise.all([
    run("adventure map own.tmj"),
    run("adventure map plain.tmj"),
  ]);
  expect([own.stdout, plain.stdout]).toEqual([` .${ROW}\n`, "::::++--oooo☺ ■■\n"]);
});
