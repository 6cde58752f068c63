// Builds the tileset and the sprite sheet, and puts the tileset and the world's files into modules, so that the package needs no
// file system. None of its output is committed.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { PNG } from "pngjs";
import { LICENCE } from "./borrowed.js";
import { type Piece, SIDE } from "./picture.js";
import { encode, pack, render } from "./sheet.js";
import { SPRITES } from "./sprites.js";
import { TILES } from "./tiles.js";

const COLUMNS = 16;
const world = new URL("../world/", import.meta.url);
const generated = new URL("../src/generated/", import.meta.url);

function makeImage(): PNG {
  const pieces = TILES.flatMap(({ frames }, id) =>
    frames
      .slice(0, 1)
      .map((first): Piece => [first, (id % COLUMNS) * SIDE, Math.floor(id / COLUMNS) * SIDE]),
  );
  return render(COLUMNS * SIDE, Math.ceil(TILES.length / COLUMNS) * SIDE, pieces);
}

function describeTileset({ width, height }: PNG): object {
  const tiles = TILES.flatMap(({ look, terrain }, id) => {
    const properties = terrain && [{ name: "terrain", type: "string", value: terrain }];
    return look ? { id, type: look, properties } : [];
  });
  return {
    type: "tileset",
    version: "1.8",
    name: "tartaria",
    image: "tileset.png",
    imagewidth: width,
    imageheight: height,
    tilewidth: SIDE,
    tileheight: SIDE,
    margin: 0,
    spacing: 0,
    columns: COLUMNS,
    tilecount: (COLUMNS * height) / SIDE,
    tiles,
  };
}

function writeModule(name: string, constants: Record<string, string>): void {
  const lines = Object.entries(constants).map(
    ([key, value]) => `export const ${key}: string = ${JSON.stringify(value)};\n`,
  );
  mkdirSync(generated, { recursive: true });
  writeFileSync(new URL(name, generated), lines.join(""));
}

const image = makeImage();
const png = encode(image);
const licence = `Parts of tileset.png and sprites.png are from Microsoft MakeCode Arcade (pxt-arcade), under this licence.\nThe rest is Tartaria's own, also under the MIT licence.\n\n${LICENCE}`;
writeFileSync(new URL("tileset.png", world), png);
writeFileSync(new URL("tileset.tsj", world), JSON.stringify(describeTileset(image)));
writeFileSync(new URL("tileset-licence.txt", world), licence);
writeModule("tileset.ts", { TILESET_BASE64: png.toString("base64"), TILESET_LICENCE: licence });

const sheet = pack(SPRITES);
writeFileSync(new URL("sprites.png", world), encode(sheet.image));
writeFileSync(new URL("sprites.json", world), JSON.stringify(sheet.boxes));

const files = readdirSync(world, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.(json|tmj|tsj)$/.test(path) && path !== "sprites.json")
  .sort()
  .map((path) => [path, JSON.parse(readFileSync(new URL(path, world), "utf8"))]);
writeModule("world.ts", { WORLD_JSON: JSON.stringify(Object.fromEntries(files)) });
