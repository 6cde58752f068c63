// A world's own images, and worlds with one language.
import {
  checkWorld,
  createTranslator,
  listImages,
  parseWorld,
  readImages,
} from "@tartaria/adventure";
import { tilesetFiles } from "@tartaria/adventure/tileset";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { tartaria } from "./games.js";
import { type Changes, TILESET, yard } from "./yard.js";

const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));

/** A small file whose header claims a size. */
function claiming(width: number, height: number) {
  const bytes = png(1, 1);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

type Images = Record<string, Uint8Array | undefined>;

function readerOf(changes: Changes, images: Images) {
  const files: Record<string, unknown> = yard(changes);
  const all: Images = { "t.png": png(48, 16), ...images };
  return (path: string) => {
    const bytes = files[path] ? Buffer.from(JSON.stringify(files[path])) : all[path];
    if (!bytes) throw Object.assign(new Error(), { code: "ENOENT" });
    return bytes;
  };
}

/** What `check` says of a world's art. Whatever it says, the world loads. */
function check(changes: Changes, images: Images = {}) {
  const read = readerOf(changes, images);
  parseWorld(read);
  return checkWorld(read)
    .filter(({ kind }) => kind === "art")
    .map(({ path, message }) => `${path}: ${message.en}`)
    .join("\n");
}

const hero = (sprite: unknown) => ({
  content: { hero: { speed: 90, lives: 3, items: [], sprite } },
});
const enemy = (fields: object) => ({
  content: {
    enemies: { foe: { ...tartaria.content.enemies.crab, effects: undefined, ...fields } },
  },
});
const collection = {
  tileset: {
    image: undefined,
    tiles: [{ id: 0, image: "rock.png", imagewidth: 8, imageheight: 8 }],
  },
};
const picture = (fields: object) => ({ layers: [{ type: "imagelayer", name: "sky", ...fields }] });

describe("check", () => {
  test.each<[string, Changes, Images]>([
    ["a sheet with all its rows", hero("h.png"), { "h.png": png(64, 48) }],
    ["a sheet with one frame", hero("h.png"), { "h.png": png(16, 16) }],
    ["tall frames", hero({ image: "h.png", frame: [16, 24] }), { "h.png": png(32, 72) }],
    ["a path typed on Windows", hero(".\\art\\h.png "), { "art/h.png": png(16, 16) }],
    [
      "frames as large as the map's tiles",
      { ...hero("h.png"), map: { tilewidth: 32, tileheight: 32 } },
      { "h.png": png(32, 96) },
    ],
    [
      "an icon of any size",
      { content: { items: { gem: { sprite: "g.png" } } } },
      { "g.png": png(50, 70) },
    ],
    ["a tileset that has gained rows", {}, { "t.png": png(48, 64) }],
    [
      "no copy of our tileset",
      { tileset: { name: "tartaria", tiles: [] } },
      { "t.png": undefined },
    ],
    ["a hidden image layer with no image", picture({ image: "sky.png", visible: false }), {}],
    ["any look beside a sprite", enemy({ look: "bat", sprite: "b.png" }), { "b.png": png(16, 64) }],
    ["a world for the terminal, with no art and a class on every tile", {}, { "t.png": undefined }],
    ["no look", enemy({ look: undefined }), {}],
  ])("accepts %s", (_, changes, images) => expect(check(changes, images)).toBe(""));

  test.each<[Changes, Images, RegExp]>([
    [
      { tileset: { tiles: [] } },
      { "t.png": undefined },
      /^m\.tmj: tilesets\[0\] \(t\): "t\.png": .*Put a PNG there/,
    ],
    [hero("h.png"), { "t.png": undefined, "h.png": png(16, 16) }, /^m\.tmj: .*"t\.png"/],
    [{ tileset: { image: "../t.png" } }, {}, /outside the world's folder/],
    [collection, {}, /^m\.tmj: tilesets\[0\] \(t\), tile 0: "rock\.png"/],
    [picture({ image: "sky.png" }), {}, /^m\.tmj: sky: "sky\.png"/],
    [
      hero("art/h"),
      { "art/h.png": png(16, 16) },
      /^world\.json: hero\.sprite: .*mean "art\/h\.png"\?/,
    ],
    [hero("art/h.png"), { "h.png": png(16, 16) }, /Did you mean "h\.png"\?/],
    [hero("H.PNG"), { "h.png": png(16, 16) }, /Did you mean "h\.png"\?/],
    [hero("art/../../h.png"), { "../h.png": png(16, 16) }, /outside the world's folder/],
    [hero("C:\\art\\h.png"), {}, /outside the world's folder/],
    [hero("h.png"), { "h.png": Buffer.from("GIF89a") }, /not a PNG/],
    [hero("h.png"), { "h.png": png(16, 16).subarray(0, -5) }, /cut short/],
    [hero("h.png"), { "h.png": png(20, 16) }, /no whole number of frames of 16 × 16/],
    [hero("h.png"), { "h.png": png(16, 64) }, /4 rows .* may have 3/],
    [{}, { "t.png": png(64, 16) }, /64 × 16 pixels, and its tileset says 48 × 16/],
    [{ tileset: { name: "tartaria" } }, { "t.png": Buffer.from("") }, /not a PNG/],
    [enemy({ look: "sanke" }), {}, /^world\.json: enemies\.foe\.look: .*Did you mean "snake"\?$/],
    [enemy({ look: "giant-crab" }), {}, /Did you mean "crab"\?$/],
    [enemy({ look: "wolf" }), {}, /one of: monster, crab, snake, ghost, ghost-boss$/],
  ])("finds a fault, with its place and what to do: %#", (changes, images, finding) => {
    expect(check(changes, images)).toMatch(finding);
    expect(check(changes, images)).not.toContain("\n");
  });

  test("passes an export of Tartaria", () => {
    const files: Images = tilesetFiles();
    const { images, findings } = readImages(tartaria, (path) => files[path]);
    expect([[...images.keys()], findings]).toEqual([["tileset.png"], []]);
  });
});

describe("an image past a limit is never handed on to be decoded", () => {
  const measure = (images: Images) => {
    const items = Object.fromEntries(Object.keys(images).map((sprite, id) => [id, { sprite }]));
    const read = readerOf({ content: { items, loot: {} } }, images);
    const found = readImages(parseWorld(read), read);
    return [
      [...found.images.keys()].join(),
      found.findings.map(({ message }) => message.en).join(),
    ];
  };

  test("by its side", () => {
    expect(measure({ a: claiming(4096, 4096), b: claiming(1, 4097) })).toEqual([
      "t.png,a",
      '"b": it is 1 × 4097 pixels, and the limit is 4096 × 4096',
    ]);
  });

  test("by the pixels of all together", () => {
    const large = claiming(4096, 4096);
    expect(measure({ a: large, b: large, c: large, d: large, e: png(1, 1) })).toEqual([
      "t.png,a,b,c,e",
      expect.stringMatching(/^"d": with it, the world's images are past their limit/),
    ]);
  });
});

test("listImages names each image once, from the world's folder", () => {
  const { "m.tmj": map, "world.json": content } = yard({
    ...hero("art/t.png"),
    ...picture({ image: "sky.png" }),
    map: { tilesets: [{ firstgid: 1, source: "../art/t.tsj" }] },
  });
  const world = parseWorld({
    "world.json": { ...content, maps: { m: "maps/m.tmj" } },
    "maps/m.tmj": map,
    "art/t.tsj": TILESET,
  });
  expect(listImages(world)).toEqual(["art/t.png", "maps/sky.png"]);
});

describe("languages", () => {
  const withTexts = (catalogues: Record<string, object>) => {
    const text = Object.fromEntries(Object.keys(catalogues).map((code) => [code, code]));
    return { ...yard({ content: { text } }), ...catalogues };
  };
  const untranslated = (catalogues: Record<string, object>) =>
    checkWorld(withTexts(catalogues))
      .filter(({ kind }) => kind === "untranslated")
      .map(({ path }) => path);
  const whole = (words: string) =>
    Object.fromEntries(untranslated({ x: {} }).map((path) => [path.slice("x: ".length), words]));
  const titles = (catalogues: Record<string, object>) =>
    (["en", "es"] as const).map((language) =>
      createTranslator(language, parseWorld(withTexts(catalogues)))("title"),
    );

  test.each(["en", "es", "fr"])("%s alone is enough, whichever the player has chosen", (code) => {
    expect(untranslated({ [code]: whole("Île") })).toEqual([]);
    expect(titles({ [code]: whole("Île") })).toEqual(["Île", "Île"]);
  });

  test("none is not enough", () => expect(untranslated({})).toEqual(["world.json: text"]));

  test("a text that is left blank is reported, and another language stands in", () => {
    const catalogues = { en: whole("Isle"), es: { ...whole("Isla"), title: " " } };
    expect(untranslated(catalogues)).toEqual(["es: title"]);
    expect(titles(catalogues)).toEqual(["Isle", "Isle"]);
  });

  test("a region's catalogue serves its language", () => {
    expect(titles({ en: whole("Isle"), "es-cu": whole("Isla") })).toEqual(["Isle", "Isla"]);
  });
});
