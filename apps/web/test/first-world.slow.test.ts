// Follows docs/first-world.md, with its own snippets. Maps are changed here as Tiled would save them
// in JSON, and then Tiled itself saves them as XML.
import { once } from "node:events";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { TILE } from "@tartaria/adventure";
import type { Page } from "playwright-core";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { lacksTiled, runTiled } from "../../../packages/adventure/test/real-tiled.js";
import { user } from "../../cli/test/cli.js";
import { button, drop, eventually, HOSTILE, shows } from "./actions.js";
import { browserTest, visit, visitor } from "./browser.js";

const DOCS = new URL("../../../docs/", import.meta.url);
const [ONE_LANGUAGE, SLUGS, INCLUDE, GARDEN, INCLUDE_BOTH, TEXTS] = [
  ...readFileSync(new URL("first-world.md", DOCS), "utf8").matchAll(/^```json\n(.*?)^```/gms),
].map(([, snippet]) => snippet!);
const SLUG_PURPLE = [0x9a, 0x6b, 0xc4];
const SOIL_BROWN = [0x83, 0x53, 0x3a];

const countPixels = (page: Page, color: number[]) =>
  page
    .locator("tartaria-adventure canvas")
    .first()
    .evaluate((canvas: HTMLCanvasElement, color) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (color.every((part, index) => data[at + index] === part)) count++;
      return count;
    }, color);

/** Holds a key for some frames, and gives the hero's place in the save that looking away makes. */
async function hold(page: Page, key: string) {
  await page.keyboard.down(key);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
  });
  await page.keyboard.up(key);
  const save = await page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        addEventListener("adventure-save", (event) => resolve((event as CustomEvent).detail.save));
        dispatchEvent(new Event("blur"));
      }),
  );
  return JSON.parse(save).hero as { x: number; y: number };
}

async function playsTheGarden(page: Page) {
  await button(page, "New game").click();
  await shows(page, "Talk to the keeper.");
  await eventually(() => countPixels(page, SLUG_PURPLE)).toBeGreaterThan(0);
}

const thing = (name: string, type: string, x: number, [property, value]: string[]) => ({
  ...{ id: x, name, type, x, y: 232, point: true },
  properties: [{ name: property, type: "string", value }],
});

const FORMATS = lacksTiled ? ["JSON"] : ["JSON", "XML"];

browserTest.for(FORMATS)(
  "the tutorial leads to a link, in %s",
  { timeout: 120_000 },
  async (format) => {
    const { run, start, home } = user();
    const at = (name: string) => join(home, "my-world", name);
    const save = (name: string, text: string) => {
      writeFileSync(at("saving.tmp"), text);
      renameSync(at("saving.tmp"), at(name));
    };
    const edit = (name: string, from: string | RegExp, to: string) =>
      save(name, readFileSync(at(name), "utf8").replace(from, to));
    await run("adventure new my-world");
    const map = JSON.parse(readFileSync(at("maps/isle.tmj"), "utf8"));
    const [, things, { objects }] = map.layers;
    const [tmx, tsx] = format === "XML" ? ["tmx", "tsx"] : ["tmj", "tsj"];
    const saveInTiled = (name: string, json: object) => {
      if (format === "JSON") return save(name, JSON.stringify(json));
      const kind = name.endsWith("tmx") ? "map" : "tileset";
      const draft = name.replace(/x$/, "j");
      save(draft, JSON.stringify(json));
      runTiled(home, "tiled", `--export-${kind}`, name.slice(-3), at(draft), at(name));
    };
    const saveMap = () => saveInTiled(`maps/isle.${tmx}`, map);
    saveInTiled(`art/tiles.${tsx}`, JSON.parse(readFileSync(at("art/tiles.tsj"), "utf8")));
    map.tilesets[0].source = `../art/tiles.${tsx}`;
    saveMap();
    edit("world.json", "isle.tmj", `isle.${tmx}`);

    const { child } = start("web --world my-world --port 0 --json");
    const { url } = JSON.parse((await once(child.stdout, "data"))[0]);
    const page = await (await visitor({ site: url })).open();
    await button(page, "New game").click();
    await shows(page, "Talk to the keeper.");
    const before = await hold(page, "ArrowLeft");
    expect(before.x).toBeLessThan(10 * TILE);

    edit("world.json", /"text": .*\n/, ONE_LANGUAGE!);
    for (const name of ["garden.png", "slug.png"])
      copyFileSync(new URL(`examples/garden/${name}`, DOCS), at(`art/${name}`));
    const size = { tilewidth: 16, tileheight: 16, imagewidth: 48, imageheight: 16, tilecount: 3 };
    saveInTiled(`art/garden.${tsx}`, { name: "garden", image: "garden.png", ...size });
    const brown = await countPixels(page, SOIL_BROWN);
    map.tilesets.push({ firstgid: 161, source: `../art/garden.${tsx}` });
    for (const row of [13, 14, 15])
      things.data.fill(161, row * map.width + 7, row * map.width + 13);
    saveMap();
    await eventually(() => countPixels(page, SOIL_BROWN)).toBeGreaterThan(2 * brown);

    save("slugs.json", SLUGS!);
    objects.push(
      thing("slug", "enemy", 120, ["enemy", "slug"]),
      thing("other-slug", "enemy", 136, ["enemy", "slug"]),
    );
    saveMap();
    await shows(page, `maps/isle.${tmx}: enemy slug (7, 14): there is no enemy "slug"`);
    expect(await countPixels(page, SLUG_PURPLE)).toBe(0);
    edit("world.json", '"format": 1,\n', `$&${INCLUDE}`);
    await eventually(() => countPixels(page, SLUG_PURPLE)).toBeGreaterThan(0);

    save("garden.json", GARDEN!);
    edit("world.json", INCLUDE!, INCLUDE_BOTH!);
    objects.push(thing("notice", "prop", 216, ["talk", "notice"]));
    saveMap();
    await shows(page, "text/en.json: say.notice.read: this text is missing");
    edit("text/en.json", "{\n", `{\n${TEXTS}`);
    await page.locator("aside details").waitFor({ state: "hidden" });

    edit("world.json", "art/oil.png", HOSTILE);
    await shows(page, HOSTILE);
    edit("world.json", HOSTILE, "art/oil.png");
    edit("text/en.json", "Talk to the keeper.", "Talk to the keeper. Now.");
    await shows(page, "Now.");
    expect(await hold(page, "e")).toMatchObject({ x: before.x, y: before.y });
    await page.close();

    const played = await run("adventure autoplay --world my-world --complete --seed 1 --json");
    expect(JSON.parse(played.stdout).quests).toEqual({ done: 2, total: 2 });

    expect(await run("adventure check my-world")).toMatchObject({ code: 0 });
    const drawn = await run(`adventure map my-world/maps/isle.${tmx} --json`);
    expect(JSON.parse(drawn.stdout).layers[1].gids).toEqual(things.data);

    await run("adventure pack my-world --output my-world.zip");
    const friend = await visit("adventure");
    await button(friend, "New game").waitFor();
    await drop(friend, "my-world.zip", readFileSync(join(home, "my-world.zip")), "body");
    await friend.getByRole("heading", { name: "The lighthouse" }).waitFor();
    await playsTheGarden(friend);
    await friend.close();

    await run("adventure site my-world --output host/games/faro");
    const host = createServer(sirv(join(home, "host"), { dev: true })).listen(0, "127.0.0.1");
    onTestFinished(() => host.close().closeAllConnections());
    await once(host, "listening");
    const site = `http://127.0.0.1:${(host.address() as AddressInfo).port}/games/faro/`;
    const player = await (await visitor({ site })).open();
    await playsTheGarden(player);
    await hold(player, "ArrowLeft");
    edit("text/en.json", "Now.", "Soon.");
    await run("adventure site my-world --output host/games/faro");
    await player.reload();
    await button(player, "Resume").click();
    await shows(player, "Soon.");
  },
);
