// The page draws a map as Tiled does, and Tiled's own rasterizer is the judge.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@tartaria/core";
import { PNG } from "pngjs";
import { afterAll, describe, expect } from "vitest";
import { browserTest } from "./browser.js";
import { bytesOf, CONTENT, type Files, openWorld, png, readCanvas } from "./own-art.js";
import { findProgram } from "./programs.js";

const hasTiled = findProgram(["tmxrasterizer"]) !== undefined;
if (!hasTiled) console.warn("Tiled is not installed, so the tests that it judges are left out.");

const folder = mkdtempSync(join(tmpdir(), "tartaria-tiles-"));
afterAll(() => rmSync(folder, { recursive: true }));

// The whole map is in view. The hero stands in its last columns, which are not compared.
const SIZE = { width: 17, height: 10 };
const COMPARED = 14;
const [TICKS, MILLISECONDS] = [37, 600];
const KEY = 0xff00ffff;
const random = new Random("tiles", "art");

/** Every pixel has a colour of its own, so that any slip shows. Some are clear, and some the key colour. */
const noise = (width: number, height: number) =>
  png(width, height, () => [0, KEY][random.below(12)] ?? random.below(2 ** 24) * 256 + 255);

const shown = { visible: true, opacity: 1 };
const flipped = (gid: number, flips: number) => gid + flips * 2 ** 29;

/** A layer with some of these tiles here and there, each flipped in one of the first so many ways. */
function scattered(gids: number[], ways = 8, fields: object = {}) {
  const tile = () => flipped(gids[random.below(gids.length)]!, random.below(ways));
  const data = Array.from({ length: 170 }, () => (random.below(4) ? 0 : tile()));
  return { type: "tilelayer", name: "tiles", ...SIZE, ...shown, data, ...fields };
}

/** A tileset of 3 × 2 tiles, and its image. */
function sheet(firstgid: number, tilewidth: number, tileheight: number, fields: object = {}) {
  const { margin = 0, spacing = 0 } = fields as { margin?: number; spacing?: number };
  const imagewidth = 2 * margin + 3 * tilewidth + 2 * spacing;
  const imageheight = 2 * margin + 2 * tileheight + spacing;
  const image = `${firstgid}.png`;
  const set = { firstgid, name: image, image, imagewidth, imageheight, tilewidth, tileheight };
  return {
    set: { ...set, columns: 3, tilecount: 6, ...fields },
    files: { [image]: noise(imagewidth, imageheight) },
  };
}

function collection(firstgid: number) {
  const sizes = [
    [9, 30],
    [40, 21],
    [16, 16],
  ] as const;
  const tiles = sizes.map(([imagewidth, imageheight], index) => ({
    ...{ id: 2 * index, image: `own-${index}.png`, imagewidth, imageheight },
  }));
  return {
    set: { firstgid, name: "own", tilewidth: 40, tileheight: 30, columns: 0, tilecount: 3, tiles },
    files: Object.fromEntries(
      tiles.map((tile) => [tile.image, noise(tile.imagewidth, tile.imageheight)]),
    ),
  };
}

const objects = (list: object[], fields: object = {}) => ({
  ...{ type: "objectgroup", name: "objects", draworder: "topdown", ...shown, ...fields },
  objects: list.map((object, index) => ({ id: 10 + index, visible: true, ...object })),
});

const strewn = (make: (index: number) => object) =>
  Array.from({ length: 16 }, (_, index) => ({
    ...{ x: 48 + random.below(140), y: 48 + random.below(70), width: 16, height: 16 },
    ...make(index),
  }));

interface Scene {
  sets?: { set: object; files: Files }[];
  layers: object[];
  /** Layers that look the same, to give the judge instead. */
  judgedLayers?: object[];
  side?: number;
  map?: object;
  files?: Files;
  /** The share of pixels that may differ. */
  slack?: number;
}

const cycle = (...frames: [tileid: number, duration: number][]) =>
  frames.map(([tileid, duration]) => ({ tileid, duration }));
const picture = (fields: object) => ({ type: "imagelayer", image: "sky.png", ...shown, ...fields });

const SCENES: Record<string, () => Scene> = {
  "several tilesets, with margins, spacing, a transparent colour, and every flip": () => ({
    sets: [
      sheet(10, 16, 16, { margin: 3, spacing: 2 }),
      sheet(20, 16, 16, { transparentcolor: "#ff00ff" }),
    ],
    layers: [scattered([10, 12, 14, 15]), scattered([20, 22, 25])],
  }),
  "large and small tiles, tile offsets and a collection of images": () => ({
    sets: [sheet(10, 24, 40, { tileoffset: { x: -5, y: 7 } }), sheet(20, 8, 6), collection(30)],
    layers: [scattered([10, 14, 21, 30, 32, 34])],
  }),
  "another render order": () => ({
    sets: [sheet(10, 32, 32)],
    layers: [scattered([10, 14])],
    map: { renderorder: "left-up" },
  }),
  "animated tiles, in layers and as objects": () => ({
    sets: [
      sheet(10, 16, 16, {
        tiles: [
          { id: 0, animation: cycle([1, 400], [2, 400]) },
          { id: 3, animation: cycle([3, 150], [4, 150], [5, 200]) },
          { id: 4, animation: cycle([4, 100], [1, 0], [2, 100]) },
        ],
      }),
    ],
    layers: [
      scattered([10, 13, 14]),
      objects([
        ...strewn(() => ({ gid: 10 })),
        { gid: 10, type: "prop", x: 16, y: 32, width: 16, height: 16 },
      ]),
    ],
  }),
  "opacity, tints, offsets and hidden layers, through groups": () => ({
    sets: [sheet(10, 16, 16)],
    layers: [
      scattered([10], 8, { opacity: 0.4, offsetx: 27, offsety: 5 }),
      scattered([11], 8, { visible: false }),
      { type: "group", ...shown, visible: false, layers: [scattered([12])] },
      {
        ...{ type: "group", ...shown, opacity: 0.8, tintcolor: "#ff8040", offsetx: 9 },
        layers: [
          scattered([13], 8, { tintcolor: "#80c0ffff", offsety: 3 }),
          objects(strewn(() => ({ gid: 14 }))),
        ],
      },
    ],
  }),
  "image layers": () => {
    const sky = noise(37, 23);
    const { data } = PNG.sync.read(sky);
    const tiled = (left: number, height: number) =>
      png(272, height, (x, y) => data.readUInt32BE(4 * ((y % 23) * 37 + ((x + 37 - left) % 37))));
    const [faint, green] = [{ opacity: 0.5 }, { offsety: 50, tintcolor: "#40ff80" }];
    const rest = [
      picture({ offsetx: 110, offsety: 115, transparentcolor: "#ff00ff" }),
      picture({ visible: false }),
    ];
    return {
      files: { "sky.png": sky, "all.png": tiled(4, 160), "band.png": tiled(0, 23) },
      layers: [
        picture({ ...faint, repeatx: true, repeaty: true, offsetx: 4 }),
        picture({ ...green, repeatx: true }),
        ...rest,
      ],
      // The rasterizer of Tiled 1.8 repeats nothing, though the editor does.
      judgedLayers: [
        picture({ ...faint, image: "all.png" }),
        picture({ ...green, image: "band.png" }),
        ...rest,
      ],
    };
  },
  "tile objects that are flipped, enlarged, aligned, hidden and turned by right angles": () => ({
    sets: [sheet(10, 16, 16), sheet(20, 12, 20, { objectalignment: "center" })],
    layers: [
      objects(
        strewn((index) => ({
          gid: flipped(index % 2 ? 11 : 21, 2 * (index % 4)),
          ...(index % 2 ? { width: 32, height: 48 } : { width: 12, height: 20 }),
          ...{ rotation: 90 * (index >> 2), visible: index !== 5 },
        })),
      ),
      objects(
        strewn((index) => ({ gid: 10 + (index % 6) })),
        { draworder: "index", offsetx: 3 },
      ),
    ],
  }),
  "props, exits and scenery at any angle, under a layer of tiles": () => ({
    sets: [
      {
        ...sheet(10, 16, 16),
        files: { "10.png": png(48, 32, (x, y) => (x >> 3) * 0x20000000 + (y >> 3) * 0x3000 + 255) },
      },
    ],
    layers: [
      objects(
        ["prop", "bush", "chest", "", "exit"].map((type, index) => ({
          ...{
            type,
            gid: 10 + index,
            x: 10 + 44 * index,
            y: 80,
            width: 16,
            height: 32,
            rotation: 17 * index + 5,
          },
          properties: type === "exit" ? [{ name: "to", type: "string", value: "m/start" }] : [],
        })),
      ),
      scattered([15]),
    ],
    // Edges that slant are smoothed by one, and not by the other.
    slack: 0.01,
  }),
  "an infinite map that starts left of zero and above it": () => {
    const chunk = (x: number, data: number[]) => ({
      x,
      y: -16,
      width: 16,
      height: 10,
      data: data.slice(0, 160),
    });
    const layer = (data: number[]) => ({
      ...scattered([1]),
      data: undefined,
      chunks: [chunk(-16, data)],
    });
    const start = { id: 1, name: "start", type: "spot", x: -1, y: -200, visible: false };
    const layers = [
      layer(Array(160).fill(1)),
      layer(scattered([10, 12]).data),
      objects([start, { gid: 11, x: -150, y: -170, width: 16, height: 16 }]),
    ];
    return { sets: [sheet(10, 16, 16)], layers: [], map: { infinite: true, layers } };
  },
  ...Object.fromEntries(
    [8, 24, 32].map((side) => [
      `tiles of ${side} pixels, with every pixel of theirs`,
      () => ({ side, sets: [sheet(10, side, side)], layers: [scattered([10, 12, 14])] }),
    ]),
  ),
};

function filesOf({ sets = [], layers, side = 16, map, files }: Scene): Files {
  const ground = {
    ...sheet(1, side, side),
    files: { "1.png": png(3 * side, 2 * side, (x) => 0x306080ff + x * 256) },
  };
  const start = { id: 1, name: "start", type: "spot", x: 16.5 * side, y: 5.5 * side };
  const all = [ground, ...sets];
  return {
    ...Object.assign({}, ...all.map((one) => one.files), files),
    "world.json": CONTENT,
    "m.tmj": {
      ...{ type: "map", version: "1.8", orientation: "orthogonal", renderorder: "right-down" },
      ...{ ...SIZE, tilewidth: side, tileheight: side, tilesets: all.map(({ set }) => set) },
      layers: [
        { ...scattered([1]), data: Array(170).fill(1) },
        objects([start], { visible: false }),
        ...layers,
      ],
      ...map,
    },
  };
}

function rasterize(files: Files, scale: number) {
  for (const [path, file] of Object.entries(files))
    writeFileSync(join(folder, path), bytesOf(file));
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
  };
  const flags = `--no-smoothing --scale ${scale} --advance-animations ${MILLISECONDS}`.split(" ");
  execFileSync("tmxrasterizer", [...flags, "m.tmj", "judge.png"], {
    cwd: folder,
    env,
    stdio: "pipe",
  });
  return PNG.sync.read(readFileSync(join(folder, "judge.png")));
}

describe.skipIf(!hasTiled && !process.env.CI)("the page draws as Tiled does", () => {
  browserTest.each(Object.keys(SCENES))("%s", async (name) => {
    const scene = SCENES[name]!();
    const { side = 16, slack = 0 } = scene;
    const { page, findings, wait } = await openWorld(filesOf(scene));
    expect(findings).toEqual([]);
    await wait(TICKS);
    const ours = await readCanvas(page);
    const drawnSide = Math.max(16, side);
    const theirs = rasterize(
      filesOf({ ...scene, layers: scene.judgedLayers ?? scene.layers }),
      drawnSide / side,
    );
    // Round the map, the canvas has one colour.
    let corner = 0;
    while (ours.data.readUInt32BE(corner) === ours.data.readUInt32BE(0)) corner += 4;
    const [width, height] = [COMPARED * drawnSide, SIZE.height * drawnSide];
    const wrong: string[] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [at, other] = [corner + 4 * (y * ours.width + x), 4 * (y * theirs.width + x)];
        const gaps = [0, 1, 2].map(
          (channel) => ours.data[at + channel]! - theirs.data[other + channel]!,
        );
        if (gaps.some((gap) => Math.abs(gap) > 4)) wrong.push(`${x},${y}`);
      }
    }
    expect(wrong.length, wrong.slice(0, 9).join(" ")).toBeLessThanOrEqual(slack * width * height);
  });
});
