// Maps that were made for other games, and slips that look like them.
import { checkWorld, parseWorld } from "@tartaria/adventure";
import { attempt } from "@tartaria/core";
import { expect, test } from "vitest";
import { type Changes, findings, layerOf, load, properties, ROCK, yard } from "./yard.js";

const thing = (type: string, values: object = {}, name = "") => ({
  ...{ type, name, x: 40, y: 40, properties: properties(values) },
});
const rock = (tile: object, collisions?: boolean): Changes => ({
  tileset: { tiles: [{ id: 1, ...tile }] },
  layers: [layerOf(ROCK)],
  content: { collisions },
});
const SHAPES = { objectgroup: { objects: [{ width: 8, height: 8 }] } };

test.each<[Changes, RegExp]>([
  [{ objects: [thing("NPC"), thing("NPC")] }, /object 2: the class "NPC" .* over in 2 places$/],
  [{ objects: [thing("Chset")] }, /the class "Chset" .* Did you mean "chest"\?$/],
  [{ objects: [thing("bush", { id: "7" })] }, /the property "id" .* passed over$/],
  [{ objects: [thing("bush", { lot: "gem" })] }, /the property "lot" .* Did you mean "loot"\?$/],
  [rock({ properties: properties({ terain: "wall" }) }), /tile 1: .* Did you mean "terrain"\?$/],
  [{ map: { properties: properties({ drak: true }) } }, /Did you mean "dark"\?$/],
  [{ objects: [thing("enemy")] }, /object 2: the class enemy needs the property "enemy"/],
  [{ objects: [thing("exit")] }, /object 2: the class exit needs the property "to"/],
  [rock({ properties: properties({ collides: true }) }), /\(1, 1\): .*"collisions": true/],
  [{ layers: [layerOf(ROCK, { properties: properties({ collides: true }) })] }, /on tiles/],
])("it is passed over with a finding, and the world loads: %#", (changes, message) => {
  expect(findings(changes)).toEqual([expect.stringMatching(message)]);
  expect(load(changes).things.has("m/start")).toBe(true);
});

test("one run names every fault of a map's objects, and of its layers", () => {
  const objects = [
    thing("bush", { hidden: "yes" }),
    { ...thing("spot"), x: 999 },
    thing("spot", {}, "start"),
  ];
  expect(() => load({ objects })).toThrow(/2\.hidden: .*3: it lies outside.*4 \(start\)\.name/s);
  const layers = [1, 2].map(() => ({ ...layerOf(0), data: [] }));
  expect(() => load({ layers })).toThrow(/layers\[1\]\.data.*layers\[2\]\.data/s);
});

test("one run names every fault of a tileset's tiles, up to a thousand", () => {
  const tiles = [{ id: "first" }, { id: 1, properties: properties({ terrain: "lava" }) }];
  expect(() => load({ tileset: { tiles } })).toThrow(/tiles\[0\]\.id: .*tiles\[1\]\.terrain: /s);
  const error = attempt(() => load({ tileset: { tiles: Array(5000).fill({ id: "x" }) } }));
  expect(error).toMatchObject({ problems: { length: 1000 } });
});

test.each<[object, boolean | undefined, number]>([
  [SHAPES, true, 1],
  [SHAPES, undefined, 0],
  [{ properties: properties({ collides: true }) }, true, 1],
  [{ properties: properties({ Collides: "true" }) }, true, 1],
  [{ properties: properties({ collides: true }) }, false, 0],
  [{ ...SHAPES, properties: properties({ collides: false }) }, true, 0],
  [{ ...SHAPES, properties: properties({ terrain: "water" }) }, true, 2],
])("the tile %j, with collisions %s, has the terrain %i", (tile, collisions, terrain) => {
  const files = yard(rock(tile, collisions));
  expect(parseWorld(files).areas.get("m")!.terrain[7]).toBe(terrain);
  const open = checkWorld(files).filter(({ code }) => code === "nothing-solid");
  expect(open.map(({ path }) => path)).toEqual(terrain ? [] : ["m.tmj"]);
});
