// Builds the tileset and the sprite sheet, and puts the tileset, the worlds and the preview's page into
// modules, so that the package reads no file of its own. None of its output is committed.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { LICENCE } from "./borrowed.js";
import { encode, pack } from "./sheet.js";
import { SPRITES } from "./sprites.js";
import { makeTileset } from "./tileset.js";

const world = new URL("../world/", import.meta.url);
const generated = new URL("../src/generated/", import.meta.url);

// The maps are kept as plain arrays, which git can merge. A bundle gets them packed.
function packTiles(_key: string, value: unknown): unknown {
  const { type, data } = Object(value);
  if (type !== "tilelayer" || !Array.isArray(data)) return value;
  const bytes = Buffer.alloc(4 * data.length);
  for (const [index, gid] of data.entries()) bytes.writeUInt32LE(gid, 4 * index);
  const packed = deflateSync(bytes, { level: 9 }).toString("base64");
  return { ...Object(value), encoding: "base64", compression: "zlib", data: packed };
}

function writeModule(
  name: string,
  constants: Record<string, string | Record<string, string>>,
): void {
  const lines = Object.entries(constants).map(([key, value]) => {
    const type = typeof value === "string" ? "string" : "Record<string, string>";
    return `export const ${key}: ${type} = ${JSON.stringify(value)};\n`;
  });
  mkdirSync(generated, { recursive: true });
  writeFileSync(new URL(name, generated), lines.join(""));
}

function listFiles(folder: URL): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(new URL(path, folder)).isFile())
    .sort();
}

function bundleForBrowser(name: string): string {
  const entryPoints = [fileURLToPath(new URL(`../browser/${name}`, import.meta.url))];
  const options = { bundle: true, minify: true, conditions: ["@tartaria/source"] };
  return buildSync({ ...options, entryPoints, write: false }).outputFiles[0]?.text ?? "";
}

const { image, description } = makeTileset();
const png = encode(image);
const licence = `Parts of tileset.png and sprites.png are from Microsoft MakeCode Arcade (pxt-arcade), under this licence.\nThe rest is Tartaria's own, also under the MIT licence.\n\n${LICENCE}`;
writeFileSync(new URL("tileset.png", world), png);
writeFileSync(new URL("tileset.tsj", world), JSON.stringify(description));
writeFileSync(new URL("tileset-licence.txt", world), licence);
writeModule("tileset.ts", { TILESET_BASE64: png.toString("base64"), TILESET_LICENCE: licence });

const sheet = pack(SPRITES);
writeFileSync(new URL("sprites.png", world), encode(sheet.image));
writeFileSync(new URL("sprites.json", world), JSON.stringify(sheet.boxes));

const files = listFiles(world)
  .filter((path) => /\.(json|tmj|tsj)$/.test(path) && path !== "sprites.json")
  .map((path) => [path, JSON.parse(readFileSync(new URL(path, world), "utf8"), packTiles)]);
writeModule("world.ts", { WORLD_JSON: JSON.stringify(Object.fromEntries(files)) });

// A new world is the manual's lighthouse, with the schema that lets an editor check it.
const lighthouse = new URL("../../../docs/examples/lighthouse/", import.meta.url);
const starter = listFiles(lighthouse).map((path) => [
  path,
  readFileSync(new URL(path, lighthouse), "base64"),
]);
const schema = readFileSync(new URL("../world.schema.json", import.meta.url), "base64");
writeModule("starter.ts", {
  STARTER_BASE64: { ...Object.fromEntries(starter), "world.schema.json": schema },
});

writeModule("preview.ts", {
  PREVIEW_SCRIPT: bundleForBrowser("preview.ts"),
  PREVIEW_STYLE: bundleForBrowser("preview.css"),
});
