// Each of Tiled's settings is honoured, or is a finding of `check` in a world that still loads.
import { pictureOf, progressOf, start, TILE } from "@tartaria/adventure";
import { describe, expect, test } from "vitest";
import { autoplay, hold, move, only } from "./games.js";
import {
  CHEST,
  type Changes,
  findings,
  GRASS,
  layerOf,
  load,
  picture,
  properties,
  ROCK,
  TILESET,
} from "./yard.js";

const BOX = { name: "box", gid: CHEST, x: 32, y: 32, width: 16, height: 16 };
const corners = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));
const chestTile = (values: object) => ({
  tiles: [...TILESET.tiles.slice(0, 2), { id: 2, type: "chest", properties: properties(values) }],
});
const walls = (changes: Changes) =>
  [...load(changes).areas.get("m")!.terrain].flatMap((terrain, index) =>
    terrain ? [[index % 6, Math.floor(index / 6)]] : [],
  );

describe("a tile object", () => {
  // Twice a tile's size, so that each of the nine anchors gives another tile.
  test.each([
    ["topleft", 3, 3],
    ["top", 2, 3],
    ["topright", 1, 3],
    ["left", 3, 2],
    ["center", 2, 2],
    ["right", 1, 2],
    ["bottomleft", 3, 1],
    ["bottom", 2, 1],
    ["bottomright", 1, 1],
    ["unspecified", 3, 1],
  ])("aligned %s is at %i, %i", (objectalignment, x, y) => {
    const objects = [{ ...BOX, x: 40, y: 40, width: 32, height: 32 }];
    expect(load({ tileset: { objectalignment }, objects }).things.get("m/box")).toMatchObject({
      x,
      y,
    });
  });

  test.each<[string, object, object, number, number]>([
    ["plain", {}, {}, 2, 1],
    ["aligned by its top left", {}, { objectalignment: "topleft" }, 2, 2],
    ["turned by 90°", { rotation: 90 }, {}, 2, 2],
    ["turned by 180°", { rotation: 180 }, {}, 1, 2],
    ["turned by -90°", { rotation: -90 }, {}, 1, 1],
    ["flipped", { gid: CHEST + 2 ** 31 + 2 ** 30 }, {}, 2, 1],
    ["of no stated size", { width: 0, height: 0 }, {}, 2, 1],
    ["with a drawing offset", {}, { tileoffset: { x: 16, y: 32 } }, 3, 3],
  ])("that is %s is where Tiled shows it", (_, object, tileset, x, y) => {
    const changes = { tileset, objects: [{ ...BOX, ...object }] };
    expect(load(changes).things.get("m/box")).toMatchObject({ kind: "chest", x, y });
    expect(findings(changes)).toEqual([]);
  });

  test("has its tile's properties, so the quest can be done", () => {
    const changes = {
      tileset: chestTile({ loot: "gem", terrain: "ground", author: "me" }),
      objects: [BOX],
      content: { quests: { q: { stages: [{ id: "s", until: [{ item: "gem" }] }] } } },
    };
    expect(findings(changes)).toEqual([]);
    expect(progressOf(autoplay(start({ seed: 1, world: load(changes) }), {})).finished).toBe(true);
  });

  test("with a fault in its tile's properties keeps its place, and the other way round", () => {
    const tileset = { ...chestTile({ hidden: "yes" }), objectalignment: "topleft" };
    expect(load({ tileset, objects: [BOX] }).things.get("m/box")).toMatchObject({ x: 2, y: 2 });
    const offMap = {
      tileset: chestTile({ loot: "gem" }),
      objects: [{ ...BOX, x: 0, rotation: 180 }],
    };
    expect(load(offMap).things.get("m/box")).toMatchObject({ x: 0, y: 1, loot: "gem" });
  });

  test.each([
    ["coin", "coin"],
    ["", undefined],
  ])("overrides its tile's property with %j", (loot, expected) => {
    const objects = [{ ...BOX, properties: properties({ loot }) }];
    const world = load({ tileset: chestTile({ loot: "gem" }), objects });
    expect(world.things.get("m/box")!.loot).toBe(expected);
  });
});

describe("where a tileset runs into the ids of the next", () => {
  const map = { tilesets: [TILESET, { ...TILESET, firstgid: ROCK, tiles: [], tilecount: 9 }] };

  test("a layer has the later one's tile", () => {
    expect(walls({ map, layers: [layerOf(ROCK)] })).toEqual([]);
  });

  test("an object keeps its class, so a world that counts on it still loads", () => {
    const objects = [BOX, { ...BOX, name: "stone", gid: ROCK, type: "rock", x: 64 }];
    expect(load({ map, objects }).things.get("m/box")).toMatchObject({ kind: "chest" });
  });
});

describe("a tile layer", () => {
  test.each<[object, number[][]]>([
    [{ offsetx: 32 }, [[3, 1]]],
    [{ offsetx: -16, offsety: 41 }, [[0, 4]]],
    [{ offsetx: 7, offsety: -7 }, [[1, 1]]],
    [{ visible: false }, [[1, 1]]],
  ])("with %j has its rock at %j", (fields, places) => {
    expect(walls({ layers: [layerOf(ROCK, fields)] })).toEqual(places);
    expect(findings({ layers: [layerOf(ROCK, fields)] })).toEqual([]);
  });

  test("takes on the offset, opacity, tint and visibility of its groups", () => {
    const layers = [layerOf(ROCK, { offsetx: 20, opacity: 0.5, tintcolor: "#ff8000" })];
    const group = { type: "group", offsetx: 16, opacity: 0.5, tintcolor: "#80ffff", layers };
    const top = (layer: object) => load({ layers: [layer] }).areas.get("m")!.tiled.layers[1];
    expect(walls({ layers: [group] })).toEqual([[3, 1]]);
    expect(top(group)).toMatchObject({
      visible: true,
      opacity: 0.25,
      tint: "#808000",
      offset: [4, 0],
    });
    expect(top({ ...group, visible: false })).toMatchObject({ visible: false });
    expect(top({ ...group, opacity: 0 })).toMatchObject({ visible: false });
  });

  test("cuts its pictures by the tileset's margin and spacing, and animates them", () => {
    const tiles = [{ id: 2, animation: [{ tileid: 1, duration: 90 }] }];
    const { tiled } = load({ tileset: { margin: 1, spacing: 2, columns: 2, tiles } }).areas.get(
      "m",
    )!;
    expect(pictureOf(tiled, 2)).toMatchObject({ image: "t.png", x: 19, y: 1 });
    expect(pictureOf(tiled, 3)).toMatchObject({ x: 1, y: 19, frames: [{ gid: 2, duration: 90 }] });
    expect(pictureOf(tiled, 4)).toBeUndefined();
  });
});

describe("a zone", () => {
  const TRIANGLE = { x: 16, y: 0, polygon: corners([0, 0], [66, 0], [0, 66]) };
  const zoned = (shape: object) => ({
    objects: [{ name: "z", type: "zone", properties: properties({ title: "z" }), ...shape }],
  });

  test.each<[string, object, string]>([
    ["a polygon", TRIANGLE, ".####. .###.. .##... .#.... ......"],
    [
      "an ellipse",
      { x: 16, y: 0, width: 64, height: 64, ellipse: true },
      "..##.. .####. .####. ..##.. ......",
    ],
    [
      "a capsule",
      { x: 0, y: 0, width: 96, height: 64, capsule: true },
      ".####. ###### ###### .####. ......",
    ],
    [
      "a rectangle turned by 90°",
      { x: 48, y: 16, width: 48, height: 16, rotation: 90 },
      "...... ..#... ..#... ..#... ......",
    ],
    [
      "a rectangle turned by 45°",
      { x: 20, y: -4, width: 85, height: 12, rotation: 45 },
      ".#.... ..#... ...#.. ....#. ......",
    ],
    [
      "a turned polygon",
      { ...TRIANGLE, x: 80, rotation: 90 },
      ".####. ..###. ...##. ....#. ......",
    ],
  ])("that is %s covers the tiles whose middles it holds", (_, shape, rows) => {
    expect(picture(load(zoned(shape)), "m/z")).toEqual(rows.split(" "));
    expect(findings(zoned(shape))).toEqual([]);
  });

  test("notices the hero at its edge, and not at that of its box", () => {
    const game = start({ seed: 1, world: load(zoned(TRIANGLE)) });
    hold(game, move(1, 0), 99, () => game.state.hero.x > 4.4 * TILE);
    const events = hold(game, move(0, -1), 99, () => game.state.zones.length > 0);
    expect(only(events, "arrived")).toHaveLength(1);
    expect(Math.floor(game.state.hero.y / TILE)).toBe(0);
  });
});

const COLLECTION = {
  ...{ image: undefined, columns: 0, tilecount: 2 },
  tiles: [0, 5].map((id) => ({ id, image: `${id}.png`, imagewidth: 16, imageheight: 16 })),
};
const SHAPES = { objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 16 }] } };

test.each<[Changes, RegExp]>([
  [
    { map: { properties: properties({ dark: "true" }) } },
    /^ignored m\.tmj: properties\.dark: .*"true".*bool/,
  ],
  [
    { map: { properties: properties({ refuge: "m/start" }) } },
    /properties: .*"refuge" does nothing/,
  ],
  [{ tileset: COLLECTION, layers: [layerOf(2)] }, /^dangling m\.tmj: extra \(1, 1\): .* tile 2$/],
  [{ tileset: COLLECTION, objects: [{ ...BOX, gid: 4 }] }, /object 2 \(box\): .* tile 4$/],
  [
    { map: { tilesets: [TILESET, { ...TILESET, firstgid: 9 }] }, layers: [layerOf(6)] },
    /extra \(1, 1\): .* tile 6$/,
  ],
  [{ layers: [layerOf(ROCK, { offsetx: -32 })] }, /layer "extra": its Offset .*: 1\./],
  [{ layers: [layerOf(ROCK, { parallaxy: 0.5 })] }, /layer "extra": its Parallax Factor/],
  [
    {
      layers: [
        {
          type: "group",
          layers: [layerOf(GRASS, { properties: properties({ Terrain: "wall" }) })],
        },
      ],
    },
    /layer "extra": .*"terrain" does nothing here\. Set it on tiles/,
  ],
  [
    { layers: [layerOf(ROCK, { properties: properties({ unless: "open" }) })] },
    /"unless" .* on objects/,
  ],
  [{ tileset: { properties: properties({ terrain: "wall" }) } }, /tilesets\[0\]: .*"terrain"/],
  [{ tileset: { tileproperties: { 1: { terrain: "wall" } } } }, /tilesets\[0\]: .*Tiled 1\.1/],
  [
    { tileset: { tiles: [{ id: 1, ...SHAPES }] }, layers: [layerOf(ROCK)] },
    /extra \(1, 1\): .*Tile Collision Editor/,
  ],
  [{ objects: [{ ...BOX, gid: ROCK }] }, /object 2 \(box\): .*walks through it/],
  [{ objects: [{ type: "zone", x: 8, y: 8, polyline: corners([0, 0], [40, 0]) }] }, /polyline/],
  [
    { objects: [{ type: "zone", x: 0, y: 0, polygon: corners([0, 10], [60, 70], [0, 12]) }] },
    /object 2: it holds the middle of no tile/,
  ],
  [
    { tileset: chestTile({ loot: "gold" }), objects: [BOX] },
    /^dangling .*chest box .*no loot "gold"/,
  ],
  [
    { tileset: chestTile({ hidden: "yes" }), objects: [BOX] },
    /^ignored .*\(box\)\.hidden: found "yes"/,
  ],
  [{ objects: [{ ...BOX, x: 0, rotation: 180 }] }, /^ignored .*\(box\): it lies outside the map/],
])("a world loads, and check finds the setting: %#", (changes, message) => {
  expect(findings(changes)).toEqual([expect.stringMatching(message)]);
  expect(start({ seed: 1, world: load(changes) }).apply(move())).toBeInstanceOf(Array);
});

test.each<Changes>([
  { map: { properties: properties({ dark: true, title: "Yard", music: "x" }) } },
  { tileset: COLLECTION, layers: [layerOf(6)] },
  {
    layers: [{ type: "imagelayer", parallaxx: 0.5 }, layerOf(ROCK, { parallaxx: 1, locked: true })],
  },
  {
    tileset: { tiles: [{ id: 1, ...SHAPES, properties: properties({ terrain: "ground" }) }] },
    layers: [layerOf(ROCK)],
  },
  { layers: [layerOf(ROCK)], objects: [{ ...BOX, x: 16, gid: ROCK }] },
  { objects: [{ x: 8, y: 8, text: { text: "a note" } }] },
])("check has nothing against harmless settings: %#", (changes) => {
  expect(findings(changes)).toEqual([]);
});

test("a tileset in a file of its own is named", () => {
  const map = { tilesets: [{ firstgid: 1, source: "./t.tsj" }] };
  const file = { "t.tsj": { ...TILESET, properties: properties({ terrain: "wall" }) } };
  expect(findings({ map }, file)).toEqual([expect.stringMatching(/^ignored t\.tsj: the property/)]);
});
