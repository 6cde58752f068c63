import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, link, shows } from "./actions.js";
import { browserTest, visitor } from "./browser.js";

// What version 2 left in a browser. The file never changes.
const kept = JSON.parse(readFileSync(new URL("fixtures/v2/storage.json", import.meta.url), "utf8"));
const THAT_DAY = new Date("2026-12-29T12:00:00Z");

browserTest("all that version 2 stored in a browser opens", async () => {
  const { site } = await visitor();
  const storageState = { cookies: [], origins: [{ origin: new URL(site).origin, ...kept }] };
  const page = await (await visitor({ storageState, reducedMotion: "reduce" })).open();

  await link(page, "Iron Throne").click();
  await shows(page, "take a card (2/3)");

  await link(page, "Dominoes").click();
  await page.locator(".rack.awake").waitFor();
  await link(page, "New game").click();
  expect(await page.getByRole("radio", { name: "Casa de la abuela" }).isChecked()).toBe(true);

  await page.goto(`${site}#/adventure/worlds`);
  await page.getByRole("listitem").filter({ hasText: "The lighthouse" }).getByRole("link").click();
  await button(page, "Continue").click();
  await shows(page, "Talk to the keeper.");

  // A table is listed for the week that a server keeps it.
  await page.clock.setFixedTime(THAT_DAY);
  await page.goto(`${site}#/online`);
  expect(await link(page, "Go back").getAttribute("href")).toContain("wsnv4ds440w4bnb0nt38aces79");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Begoña");
});
