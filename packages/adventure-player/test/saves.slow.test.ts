// Where the element keeps each world's saves.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, shows } from "../../../apps/web/test/actions.js";
import { browserTest } from "../../../apps/web/test/browser.js";
import { embedding, stored, tag } from "./page.js";
import { lighthouse, retitled, zipped } from "./worlds.js";

browserTest(
  "saves go by a world's address or the page's name for it, never by its id",
  async () => {
    const { page, open, files } = await embedding();
    const begin = async (attributes: string) => {
      await page.evaluate(`document.body.replaceChildren()`);
      await page.evaluate("sessionStorage.clear()");
      await open(tag(attributes));
      await button(page, "New game").waitFor();
      if (await button(page, "Continue").isVisible()) return "continued";
      await button(page, "New game").click();
      return "new";
    };
    await open("");
    files.set("/a.zip", zipped(retitled("Impostor", "tartaria")));
    files.set("/b.zip", zipped(retitled("Impostor", "tartaria")));
    await begin("");
    const ours = await stored(page);
    expect(await begin('world="a.zip"')).toBe("new");
    expect(await begin('world="b.zip"')).toBe("new");
    files.set("/a.zip", zipped(retitled("Second edition", "tartaria")));
    expect(await begin('world="a.zip"')).toBe("continued");
    expect(await begin('world="a.zip" saves="mine"')).toBe("new");
    expect(await begin('world="b.zip" saves="mine"')).toBe("continued");
    expect(await stored(page)).toMatchObject(ours);
  },
);

browserTest(
  "a copy of the first release's Tartaria opens, and imports a save to its own slots",
  async () => {
    const frozen = (name: string) =>
      readFileSync(new URL(`../../../tools/checks/test/fixtures/v1/${name}`, import.meta.url));
    const copy = Object.entries(JSON.parse(String(frozen("adventure.replay.json"))).setup.world);
    const { page, open, files } = await embedding();
    files.set(
      "/old.zip",
      zipped(new Map(copy.map(([path, json]) => [path, Buffer.from(JSON.stringify(json))]))),
    );
    await open(tag('world="old.zip"'));
    await button(page, "Saves").click();
    const slot = page.getByRole("group", { name: "Slot 1" });
    await slot.locator("input").setInputFiles({
      name: "save.json",
      mimeType: "application/json",
      buffer: frozen("shopping.save.json"),
    });
    await button(slot, "Load").click();
    await page.locator(".shop").waitFor();
    expect(Object.keys(await stored(page)).map((key) => key.split("/")[0])).toEqual([
      "tartaria.adventure.worlds",
      "tartaria.adventure.worlds",
    ]);
  },
);

browserTest("a world whose saves are huge cannot fill the storage", async () => {
  const { page, open, files } = await embedding();
  const items = Array.from({ length: 7000 }, (_, index) => String(index).padEnd(60, "x"));
  const hoard = lighthouse({
    "world.json": (world) => {
      world.hero.items.push(...items);
      for (const id of items) world.items[id] = {};
    },
  });
  files.set("/hoard.zip", zipped(hoard));
  await open(tag('world="hoard.zip"'));
  await button(page, "New game").click();
  await shows(page, "storage is full");
  expect(
    await page.evaluate("[localStorage.length, sessionStorage.length, told.at(-1).stored]"),
  ).toEqual([0, 0, false]);
});
