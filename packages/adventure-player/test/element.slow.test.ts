// The element in someone else's page.
import { readFileSync } from "node:fs";
import { PIXEL } from "@tartaria/adventure";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, eventually, shows } from "../../../apps/web/test/actions.js";
import { frames, press, until } from "../../../apps/web/test/adventure-player.js";
import { browserTest, expectAccessible } from "../../../apps/web/test/browser.js";
import { embedding, stored, tag } from "./page.js";
import { lighthouse, retitled, zipped } from "./worlds.js";

const reload = (page: Page) =>
  page.evaluate(`document.querySelector("tartaria-adventure").reload()`);

async function walk(page: Page, key: string, ticks: number) {
  await page.keyboard.down(key);
  await frames(page, ticks);
  await page.keyboard.up(key);
}

/** The game as the page is told of it, when hiding the page makes it save. */
async function savedGame(page: Page) {
  await page.evaluate(`dispatchEvent(new Event("pagehide"))`);
  return JSON.parse(await page.evaluate(`told.findLast(({ type }) => type === "save").save`));
}

browserTest("with no world it plays Tartaria, asks for nothing, and follows `lang`", async () => {
  const { page, open, asked } = await embedding();
  await open(tag());
  await button(page, "New game").click();
  await until(page.getByText("The archer, at last").first());
  await page.evaluate(`document.documentElement.lang = "es-MX"`);
  await shows(page, "El arquero, por fin");
  expect(asked).toEqual(["/", "/player.js"]);
  expect(Object.keys(await stored(page))).toEqual(["tartaria.adventure.slot-auto"]);
});

browserTest("a world comes from its folder, its world.json, its zip or its bytes", async () => {
  const { page, open, put, files } = await embedding();
  put("/a/", retitled("Folder"));
  put("/b c/", retitled("File"));
  files.set("/c.zip", zipped(retitled("Zip")));
  const early = `<script>document.querySelector("#early").world = Uint8Array.of(${[...zipped(retitled("Bytes"))]})</script>`;
  await open(
    ['world="a/"', 'world="b c/world.json"', 'world="c.zip"', 'id="early"'].map(tag).join("") +
      early,
  );
  for (const name of ["Folder", "File", "Zip", "Bytes"])
    await page.getByRole("heading", { name }).waitFor();
  expect(await page.evaluate("told.flatMap(({ findings }) => findings)")).toEqual([]);
});

browserTest(
  "the page is told of events, saves and the ending, which needs no story data",
  async () => {
    const { page, open, put } = await embedding();
    put("/w/", lighthouse());
    await open(tag('world="w/" demo="1"'));
    await until(page.getByRole("heading", { name: "The end" }), () => frames(page, 30, 8));
    expect(await page.evaluate("told.map(({ type }) => type)")).toEqual(["load"]);

    const ending = { stages: [{ id: "ask", until: [] }], effects: [{ cue: "ending" }] };
    put(
      "/w/",
      lighthouse({ "world.json": (world) => Object.assign(world.quests, { light: ending }) }),
    );
    await open(tag('world="w/"'));
    await button(page, "New game").click();
    await until(page.getByText("the ships come home"));
    await expectAccessible(page);
    expect(await page.evaluate(`told.find(({ type }) => type === "ending").journal`)).toContain(
      "Light the lamp",
    );
    expect(await page.evaluate("told.map(({ event }) => event?.type)")).toContain("quest-done");
    expect(await savedGame(page)).toMatchObject({ world: "lighthouse", ended: true });
  },
);

browserTest("styles leak neither in nor out, and a property themes it", async () => {
  const { page, open, put } = await embedding();
  put("/w/", lighthouse());
  const look = async (css: string) => {
    await open(`<style>${css}</style>${tag('world="w/" fullpage')}<p class="title gold">Ours</p>`);
    await page.keyboard.press("Shift");
    await button(page, "Settings").press("Enter");
    await page.getByRole("slider").first().waitFor();
    await frames(page, 30);
    await page.evaluate("document.fonts.ready");
    return page.locator(".screen").screenshot();
  };
  const plain = await look("");
  expect(await page.evaluate(`getComputedStyle(document.querySelector("p")).font`)).toMatch(
    /^16px/,
  );
  const hostile = `
    html { font-size: 40px; direction: rtl }
    @font-face { font-family: "Jersey 10"; src: local("DejaVu Serif") }
    * { color: red !important; font: italic 900 3rem/3 serif !important; letter-spacing: 9px !important;
        text-transform: uppercase !important; text-align: right; text-indent: 2em; white-space: pre;
        text-shadow: 2px 2px blue; word-spacing: 1em; --px: 9px; --yellow: red; --beat: 9s }
    button, canvas, div, h1, .sheet { display: none !important }`;
  expect((await look(hostile)).equals(plain)).toBe(true);
  await look(":root { --tartaria-accent: rgb(1, 2, 3) }");
  expect(await page.locator("h1").evaluate((heading) => getComputedStyle(heading).color)).toBe(
    "rgb(1, 2, 3)",
  );
});

browserTest("two on a page share no keys, sound or saves, and leave the page its own", async () => {
  const { page, open, put } = await embedding();
  put("/w/", lighthouse());
  await page.addInitScript(`
    window.sounding = new Set();
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) { sounding.add(this.context); start.call(this, time); };`);
  await open(`<input aria-label="Name">${tag('world="w/" style="height: 380px"').repeat(2)}`);
  const [first, second] = [0, 1].map((index) => page.locator("tartaria-adventure").nth(index));
  await button(second!, "New game").waitFor();
  await button(first!, "New game").waitFor();
  expect(await page.evaluate("document.activeElement.tagName")).toBe("BODY");

  await frames(page, 1);
  await button(first!, "New game").click();
  await walk(page, "KeyA", 4);
  await button(second!, "New game").click();
  await button(first!, "Resume").waitFor();
  await walk(page, "KeyD", 6);
  await page.evaluate("sounding.clear()");
  await eventually(() => frames(page, 1).then(() => page.evaluate("sounding.size"))).toBe(1);
  await press(page, "Escape");
  await button(second!, "Settings").click();
  await second!.getByRole("slider", { name: "Music" }).fill("0");
  await page.getByLabel("Name").click();
  await page.keyboard.type("wasd e");
  expect(await page.getByLabel("Name").inputValue()).toBe("wasd e");

  const kept = Object.entries(await stored(page)).filter(([key]) => key.endsWith("auto"));
  const [left, right] = kept.sort().map(([, save]) => JSON.parse(save).hero.x);
  expect(right - left).toBe(10 * 1.5 * PIXEL);
  await page.reload();
  for (const [element, volume] of [
    [first!, "5"],
    [second!, "0"],
  ] as const) {
    await button(element, "Settings").click();
    expect(await element.getByRole("slider", { name: "Music" }).inputValue()).toBe(volume);
  }
});

browserTest("removing it saves the game, and frees all that it held", async () => {
  const { page, open, put } = await embedding();
  put("/w/", lighthouse());
  await page.addInitScript(`
    window.made = { audio: [], bitmaps: [], held: [] };
    window.AudioContext = class extends AudioContext { constructor() { super(); made.audio.push(this); } };
    const decode = createImageBitmap;
    window.createImageBitmap = async (...given) => made.bitmaps[made.bitmaps.push(await decode(...given)) - 1];`);
  await open("");
  const session = await page.context().newCDPSession(page);
  const listeners = async (expression: string) => {
    const { result } = await session.send("Runtime.evaluate", { expression });
    const found = await session.send("DOMDebugger.getEventListeners", {
      objectId: result.objectId!,
    });
    return found.listeners.map(({ type }) => type).sort();
  };
  const before = [await listeners("window"), await listeners("document")];
  // Playwright's locators hold what they have found, so this game is played without them.
  await page.evaluate(
    `void document.body.insertAdjacentHTML("beforeend", '${tag('world="w/" fullpage')}')`,
  );
  await eventually(() => page.evaluate("told.length")).toBe(1);
  await press(page, "Enter");
  await walk(page, "KeyD", 6);
  await eventually(() => page.evaluate("made.audio.length")).toBe(2);
  await press(page, "KeyM", 5);
  await press(page, "KeyM", 3);
  await page.evaluate(`{
    const element = document.querySelector("tartaria-adventure");
    made.held = [element, element.shadowRoot.querySelector("canvas"), told[0].world].map((one) => new WeakRef(one));
    told.length = 0;
    element.remove();
  }`);
  await frames(page, 2);

  expect(JSON.parse(Object.values(await stored(page))[0]!).tick).toBeGreaterThan(8);
  expect([await listeners("window"), await listeners("document")]).toEqual(before);
  expect(await page.evaluate("[waitingFrames.length, document.fonts.size]")).toEqual([0, 0]);
  expect(
    await page.evaluate(
      "new Set(made.bitmaps.map(({ width }) => width)).size === 1 && made.bitmaps[0].width",
    ),
  ).toBe(0);
  await eventually(() => page.evaluate("made.audio.map(({ state }) => state)")).toEqual([
    "closed",
    "closed",
  ]);
  await eventually(async () => {
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate("made.held.map((one) => one.deref() !== undefined)");
  }).toEqual([false, false, false]);
});

browserTest("reload() goes on where the hero stood, also after a mistake", async () => {
  const { page, open, put, files } = await embedding();
  put("/w/", lighthouse());
  await open(tag('world="w/" fullpage'));
  await button(page, "New game").click();
  await walk(page, "KeyD", 6);
  const before = await savedGame(page);

  put("/w/", lighthouse({ "world.json": (world) => world.hero.items.push("<b>axe</b>") }));
  await reload(page);
  expect(await page.getByRole("alert").innerText()).toMatch(
    /world\.json: hero\.items\[1\].*<b>axe<\/b>/,
  );
  await expectAccessible(page);
  put("/w/", lighthouse());
  files.delete("/w/maps/tower.tmj");
  await reload(page);
  expect(await page.getByRole("alert").innerText()).toContain(
    "maps/tower.tmj: there is no such file",
  );

  const changed = lighthouse({
    "world.json": (world) => Object.assign(world.enemies.crab, { health: 7 }),
    "text/en.json": (text) => Object.assign(text, { "quest.light.ask": "Greet the keeper." }),
  });
  put("/w/", changed);
  files.delete("/w/art/oil.png");
  await reload(page);
  await shows(page, "Greet the keeper.");
  await shows(page, /items\.oil\.sprite: "art\/oil\.png": there is no such file/);
  await frames(page, 30);
  await walk(page, "KeyA", 1);
  const after = await savedGame(page);
  expect([after.tick, after.hero.x, after.hero.y]).toEqual([
    before.tick + 1,
    before.hero.x - 1.5 * PIXEL,
    before.hero.y,
  ]);
  expect(after.enemies[0].health).toBe(7);
});

browserTest("an edited enemy comes back after reload(), and is changed after F5", async () => {
  const { page, open, put } = await embedding();
  const withHealth = (health: number) =>
    put(
      "/w/",
      lighthouse({ "world.json": (world) => Object.assign(world.enemies.crab, { health }) }),
    );
  const healths = async () => {
    await walk(page, "KeyD", 2);
    return (await savedGame(page)).enemies.map(({ health }: { health: number }) => health);
  };
  withHealth(20);
  await open(tag('world="w/" fullpage'));
  await button(page, "New game").click();
  await walk(page, "KeyD", 2);
  const game = await savedGame(page);
  const won = JSON.stringify({ ...game, enemies: game.enemies.slice(1), slain: ["isle/crab"] });
  await page.evaluate(
    `document.querySelector("tartaria-adventure").openSave(new File([${JSON.stringify(won)}], "won.json"))`,
  );
  await button(page, "Replace it").click();
  await reload(page);
  expect(await healths()).toEqual([20]);
  withHealth(7);
  await reload(page);
  expect(await healths()).toEqual([7, 7]);
  withHealth(9);
  await page.reload();
  await button(page, "Resume").click();
  expect(await healths()).toEqual([9, 9]);
});

browserTest("a folder of XML is fetched, with its templates and their tileset", async () => {
  const { page, open, files } = await embedding();
  const pier = new URL("../../adventure/test/fixtures/pier/", import.meta.url);
  for (const path of "world.json pier.tmx parts/pier.tsx parts/crate.tx parts/cove.tx".split(" "))
    files.set(`/w/${path}`, readFileSync(new URL(path, pier)));
  await open(tag('world="w/"'));
  await button(page, "New game").waitFor();
  expect(await page.evaluate(`told[0].world.things.get("pier/2").loot`)).toBe("coin");
});
