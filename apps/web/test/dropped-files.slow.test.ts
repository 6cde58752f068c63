// Any of our files may be dropped on any page.
import { readFileSync } from "node:fs";
import { parseWorld, start } from "@tartaria/adventure";
import { createFileReader } from "@tartaria/adventure/archive";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { lighthouse, zipped } from "../../../packages/adventure-player/test/worlds.js";
import { button, drop, eventually, shows } from "./actions.js";
import { continueGame, frames, gameAt, holdFrames, slotText } from "./adventure-player.js";
import { browserTest, visit, visitor } from "./browser.js";

const frozen = (path: string) =>
  readFileSync(new URL(`../../../tools/checks/test/fixtures/${path}`, import.meta.url));
const routeOf = (page: Page) => new URL(page.url()).hash.slice(2);
// The name says nothing, so the content must.
const dropAnywhere = (page: Page, content: string | Uint8Array) =>
  drop(page, "file", content, "main");

browserTest("each file goes to its own page, from the page of the one before", async () => {
  const page = await visit();
  await page.locator(".home").waitFor();
  for (const [path, route, shown] of [
    ["v1/spreadsheet.roster.csv", /^combat\/new$/, "6 characters read"],
    ["v2/domino.rules.json", /^domino\/rules$/, "House rules"],
    ["v1/generated.roster.json", /^combat\/new$/, "6 characters read"],
    ["v1/logs.export.json", /^logs$/, "Games added: 3."],
    ["v1/combat.rules.json", /^combat\/new$/, "rules read"],
    ["v1/domino.transcript.txt", /^domino\/transcript\/watch$/, "P1"],
    ["v2/sunday.hand.txt", /^domino\/hand$/, "The text was replaced."],
    ["v1/logs.jsonl", /^logs$/, "Already in the log: 3."],
    ["v1/domino-block.replay.json", /^domino\/replay\//, "Hand 1"],
    ["v1/combat-classic.replay.json", /^combat\/replay\//, "Round"],
    ["v2/lighthouse.world.zip", /^adventure\/worlds\/\d+$/, "The lighthouse"],
  ] as const) {
    await dropAnywhere(page, frozen(path));
    await eventually(async () => routeOf(page)).toMatch(route);
    await page.getByText(shown).first().waitFor({ state: "attached" });
    if (path !== "v2/domino.rules.json") continue;
    await eventually(() => page.getByLabel("Name").inputValue()).toBe("Casa de la abuela");
  }
  await dropAnywhere(page, "a shopping list");
  await shows(page, "file: This is not a file that Tartaria opens.");
  await dropAnywhere(page, frozen("v2/lighthouse.replay.json"));
  await shows(page, "tartaria replay");
});

browserTest(
  "a save is played in its own world, and the game that it replaces is kept",
  async () => {
    const page = await continueGame(gameAt("johto-inn", 7, 6));
    const before = await slotText(page, "auto");
    const isle = start({ seed: "5", world: parseWorld(createFileReader(lighthouse())) });
    await dropAnywhere(page, JSON.stringify(isle.snapshot()));
    await shows(page, /file: .*"lighthouse".*Drop its zip/);
    await dropAnywhere(page, zipped());
    await button(page, "New game").waitFor();

    await dropAnywhere(page, frozen("v1/shopping.save.json"));
    await button(page, "Replace it").click();
    expect(JSON.parse((await slotText(page, "auto"))!)).toMatchObject({ tick: 3341 });
    expect(await slotText(page, "previous")).toBe(before);

    await dropAnywhere(page, JSON.stringify(isle.snapshot()));
    await eventually(async () => routeOf(page)).toMatch(/^adventure\/worlds\/\d+$/);
    await eventually(() => page.evaluate("Object.values(localStorage).join()")).toContain(
      '"seed":"5"',
    );
    await dropAnywhere(page, JSON.stringify({ ...isle.snapshot(), lives: "many" }));
    await shows(page, /file: The save is damaged.*lives/s);
  },
);

browserTest("a world that another tab has removed comes back with a save made in it", async () => {
  const { context, open } = await visitor();
  await holdFrames(context);
  const playing = await open();
  await playing.locator(".home").waitFor();
  await dropAnywhere(playing, zipped());
  await button(playing, "New game").click();
  await playing.keyboard.press("Escape");
  await button(playing, "Saves").click();
  await button(playing, "Save").first().click();

  const list = await open("adventure/worlds");
  // Its Undo stays for as long as the test needs.
  await list.evaluate(
    "{ const set = setTimeout; setTimeout = (run, ms) => set(run, ms >= 5000 ? 1e6 : ms) }",
  );
  await button(list, "Remove").click();
  const slots = () =>
    playing.evaluate(() => Object.entries(localStorage).filter(([key]) => /slot-1$/.test(key)));
  await eventually(slots).toEqual([]);
  await playing.bringToFront();
  await playing.keyboard.press("Escape");
  await playing.keyboard.press("Escape");
  await frames(playing, 10);
  await playing.keyboard.press("Escape");
  await button(playing, "Saves").click();
  await button(playing, "Save").first().click();
  await shows(playing, "“The lighthouse” had been removed in another tab");
  await shows(playing, "Saved.");
  const saved = await slots();
  await playing.reload();
  await button(playing, "Saves").click();
  await eventually(() => button(playing, "Load").count()).toBe(2);

  // Undoing the removal does not put an older game over the new one.
  await button(list, "Undo").click();
  expect(await list.evaluate((key) => localStorage.getItem(key), saved[0]![0])).toBe(saved[0]![1]);
});
