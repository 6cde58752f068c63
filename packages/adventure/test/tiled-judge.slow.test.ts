// Tiled's own programs judge how maps are read and written.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { coversTile, formatMap, parseWorld } from "@tartaria/adventure";
import { Random } from "@tartaria/core";
import { PNG } from "pngjs";
import { afterAll, expect, test } from "vitest";
import { lacksTiled, runTiled } from "./real-tiled.js";
import { CHEST, GRASS, ROCK, TILESET, yard } from "./yard.js";

const judged = test.skipIf(lacksTiled);

const folder = mkdtempSync(join(tmpdir(), "tartaria-tiled-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program: string, ...args: string[]) => runTiled(folder, program, ...args);

// Each case has a plot of its own, 12 tiles on a side, in a map of 8 × 8 plots.
const [PLOT, PLOTS, SIDE] = [192, 64, 96];
const cornerOf = (plot: number) => ({ x: (plot % 8) * PLOT, y: (plot >> 3) * PLOT });
const ALIGNMENTS =
  "unspecified topleft top topright left center right bottomleft bottom bottomright";
const random = new Random("tiled", "judge");
const between = (least: number, most: number) => least + random.below(most - least + 1);
const shown = { visible: true, opacity: 1 };

/** The map as we read it, and how opaque Tiled paints each of its pixels. */
function judge(layers: object[], tilesets: object[] = [TILESET]) {
  const start = { id: 999, name: "start", type: "spot", x: 8, y: 8 };
  const all = [...layers, { type: "objectgroup", visible: false, objects: [start] }];
  const files = yard({ map: { width: SIDE, height: SIDE, tilesets, layers: all } });
  const sheet = new PNG({ width: 48, height: 16 });
  // Grass is left clear, and the other two tiles are solid.
  sheet.data.set(sheet.data.map((_, index) => ((index >> 2) % 48 < 16 ? 0 : 255)));
  writeFileSync(join(folder, "t.png"), PNG.sync.write(sheet));
  writeFileSync(join(folder, "m.tmj"), JSON.stringify(files["m.tmj"]));
  run("tmxrasterizer", "m.tmj", "m.png");
  const { width, data } = PNG.sync.read(readFileSync(join(folder, "m.png")));
  const alphaAt = (x: number, y: number) => data[4 * (y * width + x) + 3]!;
  return { world: parseWorld(files), alphaAt };
}

function scatter(fields: (plot: number) => object) {
  const objects = Array.from({ length: PLOTS }, (_, plot) => ({
    ...{
      id: plot + 1,
      visible: true,
      rotation: plot % 5 ? between(-180, 360) : 90 * between(0, 3),
    },
    x: cornerOf(plot).x + between(88, 104),
    y: cornerOf(plot).y + between(88, 104),
    ...fields(plot),
  }));
  return [{ type: "objectgroup", ...shown, objects }];
}

judged("a tile object is on the tile where tmxrasterizer draws its middle", () => {
  const tilesets = ALIGNMENTS.split(" ").map((objectalignment, index) => ({
    ...{ ...TILESET, firstgid: 1 + 3 * index, objectalignment },
    tileoffset: { x: between(-6, 6), y: between(-6, 6) },
  }));
  const layers = scatter((plot) => ({
    gid: CHEST + 3 * (plot % 10) + between(0, 3) * 2 ** 30,
    width: between(12, 40),
    height: between(12, 40),
  }));
  const { world, alphaAt } = judge(layers, tilesets);
  for (let plot = 0; plot < PLOTS; plot++) {
    const sum = { x: 0, y: 0, count: 0 };
    for (let index = 0; index < PLOT * PLOT; index++) {
      const [x, y] = [
        cornerOf(plot).x + (index % PLOT),
        cornerOf(plot).y + Math.floor(index / PLOT),
      ];
      if (alphaAt(x, y) > 0)
        Object.assign(sum, { x: sum.x + x, y: sum.y + y, count: sum.count + 1 });
    }
    const thing = world.things.get(`m/${plot + 1}`)!;
    for (const axis of ["x", "y"] as const) {
      const gap = Math.abs(sum[axis] / sum.count + 0.5 - (thing[axis] + 0.5) * 16);
      expect(gap, `${axis} of object ${plot + 1}`).toBeLessThanOrEqual(8.5);
    }
  }
});

judged("a zone covers the tiles whose middles tmxrasterizer fills", () => {
  const corner = () => ({ x: between(-55, 55), y: between(-55, 55) });
  const layers = scatter((plot) =>
    plot % 3 === 0
      ? { type: "zone", polygon: Array.from({ length: between(3, 6) }, corner) }
      : {
          type: "zone",
          width: between(24, 58),
          height: between(24, 58),
          ellipse: plot % 3 === 1 || undefined,
        },
  );
  const { world, alphaAt } = judge(layers);
  const zones = [...world.things.values()].filter(({ kind }) => kind === "zone");
  let filled = 0;
  for (let index = 0; index < SIDE * SIDE; index++) {
    const [column, row] = [index % SIDE, Math.floor(index / SIDE)];
    // An outline and its shadow are a few pixels wide, so a middle that is so near one is not judged.
    const near = Array.from({ length: 49 }, (_, step) =>
      alphaAt(16 * column + 5 + (step % 7), 16 * row + 5 + Math.floor(step / 7)),
    );
    if (new Set(near).size > 1) continue;
    const isFilled = near[0]! > 0;
    filled += Number(isFilled);
    expect(
      zones.some((zone) => coversTile(zone, column, row)),
      `${column}, ${row}`,
    ).toBe(isFilled);
  }
  expect(filled).toBeGreaterThan(100);
});

judged("a wall is where tmxrasterizer draws the rocks of shifted layers and groups", () => {
  const size = { type: "tilelayer", width: SIDE, height: SIDE, ...shown };
  const rocks = () => ({
    ...{ ...size, offsetx: between(0, 40), offsety: between(0, 40) },
    data: Array.from({ length: SIDE * SIDE }, () => (random.below(9) === 0 ? ROCK : 0)),
  });
  const group = { type: "group", ...shown, offsetx: 19, offsety: 37, layers: [rocks(), rocks()] };
  const { world, alphaAt } = judge([
    { ...size, data: Array(SIDE * SIDE).fill(GRASS) },
    rocks(),
    group,
  ]);
  const { terrain } = world.areas.get("m")!;
  const drawn = terrain.map((_, index) =>
    Math.sign(alphaAt(16 * (index % SIDE) + 7, 16 * Math.floor(index / SIDE) + 7)),
  );
  expect(drawn.join("")).toBe(terrain.join(""));
});

judged("a map of Tartaria that Tiled has saved is plain, and formats back to the same text", () => {
  cpSync(new URL("../world", import.meta.url), join(folder, "world"), { recursive: true });
  for (const path of ["world/maps/tartaria.tmj", "world/maps/corridor.tmj"]) {
    const before = readFileSync(join(folder, path), "utf8");
    run("tiled", "--export-map", "json", path, path);
    const saved = JSON.parse(readFileSync(join(folder, path), "utf8"));
    expect([saved.tiledversion, saved.layers[0].data]).toEqual([
      expect.any(String),
      expect.any(Array),
    ]);
    // A newer Tiled states a newer version of the format.
    expect(formatMap({ ...saved, version: JSON.parse(before).version }) === before, path).toBe(
      true,
    );
  }
});
