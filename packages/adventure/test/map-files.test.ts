import { readdirSync, readFileSync } from "node:fs";
import { formatMap, parseMap } from "@tartaria/adventure";
import { expect, test } from "vitest";
import { tartaria } from "./games.js";
import { layerOf, ROCK, yard } from "./yard.js";

const MAPS = new URL("../world/maps/", import.meta.url);

test("Tartaria's maps are stored as formatMap writes them, and packed whole; if not, run npm run format", () => {
  const names = readdirSync(MAPS);
  expect(names).toHaveLength(tartaria.areas.size);
  for (const name of names) {
    const packed = tartaria.files[`maps/${name}`];
    expect(JSON.stringify(packed), name).toContain('"compression":"zlib"');
    // Not `toBe`, whose report of a difference would be as long as the map.
    expect(formatMap(packed) === readFileSync(new URL(name, MAPS), "utf8"), name).toBe(true);
  }
});

test("a changed tile or object changes one line", () => {
  const lines = (gid: number, x: number) =>
    formatMap(yard({ layers: [layerOf(gid)], objects: [{ x, y: 0 }] })["m.tmj"]).split("\n");
  const before = lines(0, 1);
  expect(lines(ROCK, 2).filter((line, index) => line !== before[index])).toEqual([
    "    0,2,0,0,0,0,",
    '    {"id":2,"x":2,"y":0}',
  ]);
});

test("an infinite map in groups keeps its tiles and flips", () => {
  const data = Buffer.from(Uint32Array.of(1, 2 + 2 ** 31, 0, 3).buffer).toString("base64");
  const chunks = [{ x: -2, y: 0, width: 2, height: 2, data }];
  const layer = { type: "tilelayer", width: 2, height: 2, encoding: "base64", chunks };
  const map = yard({ map: { infinite: true, layers: [{ type: "group", layers: [layer] }] } })[
    "m.tmj"
  ];
  const read = (text: string) => parseMap(text, () => "").layers;
  expect(formatMap(map)).toMatch(/\n +1,2147483650,\n +0,3\n/);
  expect(read(formatMap(map))).toEqual(read(JSON.stringify(map)));
});
