import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, link, loggedGames, shows } from "./actions.js";
import { browserTest, visitor } from "./browser.js";

// What version 1 left in a browser. The file never changes.
const kept = JSON.parse(readFileSync(new URL("fixtures/v1/storage.json", import.meta.url), "utf8"));

browserTest("all that version 1 stored in a browser opens", async () => {
  const { site } = await visitor();
  const storageState = { cookies: [], origins: [{ origin: new URL(site).origin, ...kept }] };
  const page = await (await visitor({ storageState })).open();
  await button(page, "EN: English").click();
  expect(await page.locator(".door .button").allTextContents()).toEqual(Array(3).fill("Continue"));

  await link(page, "Iron Throne").click();
  await page.locator(".pickable").first().waitFor();
  expect((await page.locator(".side-0 .health b").allTextContents()).join()).toBe("92,100,100");
  await button(page, "Speed 2×").waitFor();
  await link(page, "Characters").click();
  expect(await page.getByLabel(/^name/).first().inputValue()).toBe("Íñigo");

  await link(page, "Dominoes").click();
  await page.locator(".rack.awake").waitFor();
  expect(await page.locator("tfoot td").allTextContents()).toEqual(["5", "10", "5", "25"]);
  await link(page, "New game").click();
  expect(await page.getByLabel(/^Seat 1/).inputValue()).toBe("Zoe");

  await link(page, "Max's journey").click();
  await button(page, "Settings").click();
  expect(await page.getByRole("slider", { name: "Music" }).inputValue()).toBe("2");
  await button(page, "Close").click();
  await button(page, "Continue").click();
  await shows(page, /^63$/);

  const stored = kept.indexedDB[0].stores[0].records[0].value.json;
  expect(await loggedGames(page)).toEqual([JSON.parse(stored)]);
});
