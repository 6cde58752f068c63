// A world's own sprites in the page, and what stands in for those that it lacks.
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { PNG } from "pngjs";
import { expect } from "vitest";
import { browserTest } from "./browser.js";
import { CONTENT, count, type Files, openWorld, png, properties, readCanvas } from "./own-art.js";

// Each picture is one flat colour that our own art does not have.
const color = (index: number) => index * 0x10000000 + 0x00c801ff;
const [GROUND, SHUT, OPEN, CLERK] = [color(1), color(2), color(3), color(4)];
const [DOWN, UP, LEFT, MAYOR] = [color(5), color(6), color(7), color(8)];
const [WALK, WINDUP, GEM, DASH] = [color(9), color(10), color(11), color(12)];
const OUR_GRASS = 0x7cbc50ff;

const flat = (paint: number, width = 16, height = 16) => png(width, height, () => paint);
const tile = (column: number, row: number) => ({
  x: 16 * column,
  y: 16 * row + 16,
  width: 16,
  height: 16,
});

const MAP = {
  ...{ orientation: "orthogonal", width: 14, height: 9, tilewidth: 16, tileheight: 16 },
  tilesets: [
    {
      ...{ firstgid: 1, name: "t", image: "t.png", imagewidth: 64, imageheight: 16 },
      ...{ tilewidth: 16, tileheight: 16, columns: 4, tilecount: 4 },
      tiles: [
        { id: 1, type: "chest" },
        { id: 2, type: "open-chest" },
      ],
    },
  ],
  layers: [
    { type: "tilelayer", name: "ground", width: 14, height: 9, data: Array(126).fill(1) },
    {
      type: "objectgroup",
      objects: [
        { name: "start", type: "spot", x: 72, y: 72 },
        { name: "box", gid: 2, ...tile(3, 4), properties: properties({ loot: "gem" }) },
        { name: "mayor", type: "person", x: 88, y: 72 },
        { name: "clerk", type: "person", gid: 4, ...tile(1, 1) },
        { type: "enemy", x: 72, y: 120, properties: properties({ enemy: "slug" }) },
      ].map((object, index) => ({ id: index + 1, ...object })),
    },
  ],
};

const WORLD = {
  ...CONTENT,
  text: { fr: "fr.json" },
  hero: { ...CONTENT.hero, sprite: { image: "hero.png", frame: [16, 24] } },
  people: { mayor: { talk: "mayor", sprite: "mayor.png" }, clerk: {} },
  items: { gem: { price: 5, sprite: "gem.png" } },
  // A skill may have an item's id, and its own icon.
  skills: { gem: { stats: { speed: 1 }, sprite: "dash.png" } },
  loot: { gem: [{ give: "gem" }] },
  shops: { stall: { keeper: "clerk", stock: ["gem"] } },
  enemies: {
    slug: {
      ...{ sprite: "slug.png", health: 9, armor: 0, speed: 1, damage: 1, sight: 400 },
      phases: [{ attacks: [{ kind: "snap", range: 300, windup: 600, recover: 60, speed: 1 }] }],
    },
  },
  dialogues: {
    mayor: {
      speaker: "mayor",
      start: [{ goto: "hello" }],
      lines: {
        hello: {
          answers: [
            { id: "buy", effects: [{ shop: "stall" }] },
            { id: "end", effects: [{ cue: "ending" }] },
          ],
        },
      },
    },
  },
  presentation: { ending: { cast: ["mayor", "clerk"], emblem: "gem" } },
};

const DATA: Files = {
  "world.json": WORLD,
  "m.tmj": MAP,
  "fr.json": {
    title: "Le pré",
    "say.mayor.hello": "Oui ?",
    "say.mayor.hello.buy": "Acheter",
    "say.mayor.hello.end": "Finir",
  },
};

const IMAGES: Files = {
  "t.png": png(64, 16, (x) => [GROUND, SHUT, OPEN, CLERK][x >> 4]!),
  "hero.png": png(32, 72, (_, y) => [DOWN, UP, LEFT][Math.floor(y / 24)]!),
  "mayor.png": flat(MAYOR),
  // Its warning has fewer frames than its walk.
  "slug.png": png(48, 32, (x, y) => (y < 16 ? WALK : x < 16 ? WINDUP : 0)),
  "gem.png": flat(GEM, 40, 40),
  "dash.png": flat(DASH, 10, 10),
};

/** The colour in the middle of each sprite in a part of a panel, as it is on the screen. */
async function colorsOf(sprites: Locator) {
  await sprites.first().waitFor();
  const colors: number[] = [];
  for (const sprite of await sprites.all()) {
    const clip = (await sprite.boundingBox())!;
    const { width, height, data } = PNG.sync.read(
      await sprite.page().screenshot({ clip, animations: "disabled" }),
    );
    colors.push(data.readUInt32BE(4 * ((height >> 1) * width + (width >> 1))));
  }
  return colors;
}

browserTest(
  "own sprites show on the map and in every panel, in the world's one language",
  async () => {
    const { page, findings, wait } = await openWorld(
      { ...DATA, ...IMAGES },
      { locale: "es", reducedMotion: "reduce" },
    );
    const shown = async (...colors: number[]) => {
      const canvas = await readCanvas(page);
      return colors.map((one) => count(canvas, one) > 100);
    };
    const press = async (key: string, ticks = 40) => {
      await page.keyboard.down(key);
      await wait(3);
      await page.keyboard.up(key);
      await wait(ticks);
    };
    expect(findings).toEqual([]);
    await wait(20);
    expect(await page.locator(".title h1").innerText()).toBe("Le pré");
    expect(await shown(GROUND, SHUT, CLERK, DOWN, MAYOR, WALK, OPEN)).toEqual([
      ...Array(6).fill(true),
      false,
    ]);

    await page.getByRole("button", { name: "Nueva partida" }).click();
    await wait(90);
    for (let frame = 0; frame < 3; frame++) {
      await wait(4);
      expect(await shown(WINDUP, WALK)).toEqual([true, false]);
    }
    await press("ArrowLeft");
    await press("e", 90);
    expect(await shown(LEFT, OPEN, SHUT)).toEqual([true, true, false]);
    await press("i", 0);
    expect(await colorsOf(page.locator(".entry > .sprite"))).toEqual([GEM]);
    await press("k", 0);
    expect(await colorsOf(page.locator(".skills-page .entry > .sprite"))).toEqual([DASH]);
    await press("m", 0);
    expect(await colorsOf(page.locator(".chart .sprite"))).toEqual([DOWN]);
    expect(count(await readCanvas(page, ".chart canvas"), GROUND)).toBe(126 * 16 * 16);
    await press("Escape", 0);

    const answer = async (name: string) => {
      await press("ArrowRight");
      await press("e", 90);
      expect(await colorsOf(page.locator(".portrait .sprite"))).toEqual([MAYOR]);
      await page.getByRole("button", { name }).click();
      await wait(40);
    };
    await answer("Acheter");
    expect(await colorsOf(page.locator(".sheet-head > .sprite, .entry > .sprite"))).toEqual([
      CLERK,
      GEM,
      GEM,
    ]);
    await press("Escape");
    await answer("Finir");
    expect(await colorsOf(page.locator(".ending .sprite"))).toEqual([GEM, MAYOR, DOWN, CLERK]);
  },
);

browserTest(
  "ours stand in for bad images, which are reported; one past the limit is not decoded",
  async () => {
    const huge = flat(MAYOR, 4097, 1);
    const corrupt = Buffer.from(flat(WALK));
    corrupt.fill(7, corrupt.indexOf("IDAT") + 4, corrupt.length - 16);
    const bad = {
      "hero.png": flat(DOWN, 20, 20),
      "mayor.png": huge,
      "slug.png": corrupt,
      "gem.png": Buffer.from("GIF89a"),
    };
    const { page, findings, wait } = await openWorld({ ...DATA, ...bad });
    expect(findings.map((finding) => /"(.*?)"/.exec(finding)?.[1]).sort()).toEqual(
      Object.keys(IMAGES).sort(),
    );
    await page.getByText("4097 × 1 pixels").waitFor();
    expect(await page.evaluate("decoded")).toEqual([bad["hero.png"].length, corrupt.length]);
    await wait(20);
    const canvas = await readCanvas(page);
    // The map of 14 × 9 tiles is in the middle of the canvas.
    const grassAt = (column: number, row: number) => {
      const cell = new PNG({ width: 16, height: 16 });
      PNG.bitblt(canvas, cell, 48 + 16 * column, 28 + 16 * row, 16, 16, 0, 0);
      return count(cell, OUR_GRASS);
    };
    expect(grassAt(8, 1)).toBe(256);
    const figures = [grassAt(4, 4), grassAt(3, 4), grassAt(5, 4), grassAt(1, 1), grassAt(4, 7)];
    expect(Math.max(...figures)).toBeLessThan(160);
    expect(count(canvas, DOWN)).toBe(0);
  },
);

browserTest("a world with no copy of Tartaria's tileset is drawn from ours", async () => {
  const read = (name: string) =>
    readFileSync(
      new URL(`../../../packages/adventure/test/fixtures/isle/${name}`, import.meta.url),
    );
  const names = ["world.json", "isle.tmj", "en.json", "es.json"];
  const { page, findings, wait } = await openWorld(
    Object.fromEntries(names.map((name) => [name, read(name)])),
  );
  await wait(20);
  expect(findings).toEqual([]);
  const tileset = PNG.sync.read(
    readFileSync(new URL("../../../packages/adventure/world/tileset.png", import.meta.url)),
  );
  const [bridge, expected] = [new PNG({ width: 16, height: 8 }), new PNG({ width: 16, height: 8 })];
  const canvas = await readCanvas(page);
  PNG.bitblt(canvas, bridge, 32 + 16 * 8, 52 + 16 * 3 + 4, 16, 8, 0, 0);
  PNG.bitblt(tileset, expected, 16 * (495 % 16), 16 * (495 >> 4) + 4, 16, 8, 0, 0);
  expect(bridge.data.equals(expected.data)).toBe(true);
});

browserTest("the largest map is played and charted on canvases of a bounded size", async () => {
  const size = { width: 1024, height: 1024 };
  const torches = { ...MAP.tilesets[0], tiles: [{ id: 0, type: "torch" }] };
  const layers = [
    { type: "tilelayer", ...size, data: Array(1024 * 1024).fill(1) },
    { type: "objectgroup", objects: [{ id: 1, name: "start", type: "spot", x: 9000, y: 9000 }] },
  ];
  const map = { ...MAP, ...size, tilesets: [torches], layers };
  const { page, wait } = await openWorld({
    "world.json": CONTENT,
    "m.tmj": map,
    "t.png": IMAGES["t.png"]!,
  });
  await page.getByRole("button", { name: "New game" }).click();
  await wait(30);
  expect(count(await readCanvas(page), GROUND)).toBeGreaterThan(60_000);
  await page.keyboard.press("m");
  const chart = await readCanvas(page, ".chart canvas");
  expect([chart.width, chart.height, chart.data.readUInt32BE(0)]).toEqual([2048, 2048, GROUND]);
});
