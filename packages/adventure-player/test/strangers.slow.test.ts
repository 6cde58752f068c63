// What the element does with a world that it cannot trust.
import { expect } from "vitest";
import { shows } from "../../../apps/web/test/actions.js";
import { press } from "../../../apps/web/test/adventure-player.js";
import { browserTest } from "../../../apps/web/test/browser.js";
import { embedding, serve, tag } from "./page.js";
import { lighthouse, zipped } from "./worlds.js";

browserTest("a stranger's world runs no script, and reads nothing outside its folder", async () => {
  const { page, open, put, files, asked } = await embedding();
  const other = await serve();
  const markup = `<img src="${other.site}x" onerror="window.ran = true">`;
  const images = [
    `${other.site}a.png`,
    `${other.site.slice(5)}b.png`,
    "../c.png",
    "/d.png",
    "%2e%2e/e.png",
    "..\\f.png",
    "moved.png",
  ];
  const hostile = lighthouse({
    "text/en.json": (text) => {
      for (const key of Object.keys(text)) text[key] = markup;
    },
    "world.json": (world) => {
      for (const [index, sprite] of [...images, "art/drawing.png"].entries())
        world.items[`i${index}`] = { sprite };
      world.hero.items = Object.keys(world.items);
    },
  });
  hostile.set(
    "art/drawing.png",
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran = true"><image href="${other.site}g"/></svg>`,
    ),
  );
  put("/w/", hostile);
  files.set("/w/moved.png", { redirect: `${other.site}h.png` });
  files.set("/w.zip", zipped(hostile));
  for (const world of ["w/", "w.zip"]) {
    await open(tag(`world="${world}" fullpage`));
    await page.getByRole("heading", { name: markup }).waitFor();
    expect(await page.evaluate("told[0].findings.length")).toBe(images.length + 1);
    await page.keyboard.press("Enter");
    for (const key of ["KeyJ", "KeyM", "KeyI"]) await press(page, key, 3);
    await page.locator(".entry").first().waitFor();
    expect(await page.evaluate("window.ran")).toBeUndefined();
  }
  put(
    "/w/",
    lighthouse({
      "world.json": (world) =>
        Object.assign(world, { include: ["../secret.json", `${other.site}i.json`] }),
    }),
  );
  await open(tag('world="w/"'));
  await shows(page, "../secret.json: it is outside the world's folder");
  expect(other.asked).toEqual([]);
  expect(new Set(asked.filter((url) => !url.startsWith("/w/")))).toEqual(
    new Set(["/", "/player.js", "/w.zip"]),
  );
});

browserTest("a download past the limit is refused, and a missing zip is named", async () => {
  const { page, open, put, files } = await embedding();
  put("/w/", lighthouse());
  files.set("/w/maps/isle.tmj", new Uint8Array(33 * 2 ** 20));
  await open(tag('world="w/"') + tag('world="gone.zip" lang="es"'));
  await shows(page, "past its limit of 32 MB");
  await shows(page, /gone\.zip: no existe ese archivo/);
  expect(await page.evaluate("told.map(({ error }) => error.code).sort()")).toEqual([
    "too-large",
    "unreadable-file",
  ]);
});
