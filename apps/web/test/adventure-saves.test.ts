import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { user } from "../../cli/test/cli.js";
import { hasTmux, terminal } from "../../cli/test/terminal.js";
import { button, downloaded } from "./actions.js";
import {
  botGame,
  continueGame,
  frames,
  openAdventure,
  pausedState,
  slotText,
} from "./adventure-player.js";
import { browserTest } from "./browser.js";

const game = botGame("7", ({ state }) => state.map === "johto-inn");
const save = JSON.stringify(game.state);

const slot = (page: Page, name: string) => page.getByRole("group", { name });

async function importInto(page: Page, name: string, content: string | Buffer) {
  const file = { name: "max.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await slot(page, name).locator("input").setInputFiles(file);
}

browserTest("a reload comes back to the very tick, paused", async () => {
  const page = await continueGame(game);
  await page.keyboard.down("KeyW");
  await frames(page, 9);
  await page.reload();
  await button(page, "Resume").waitFor();
  const expected = game.clone();
  for (let tick = 0; tick < 9; tick++) expected.apply({ type: "move", x: 0, y: -1, draw: false });
  expect(await pausedState(page)).toEqual(expected.snapshot());
});

browserTest("a damaged save gets a message, is kept, and harms no other slot", async () => {
  const stored = {
    "slot-auto": save.slice(0, 200),
    "slot-1": save,
    "slot-2": save.replace(/"lives":\d+/, '"lives":"<b>many</b>"'),
  };
  const page = await openAdventure("adventure", {}, stored);
  await button(page, "Continue").click();
  expect(await slot(page, "Autosave").textContent()).toMatch(
    /The save is damaged.*line 1.*kept as it is.*start a new one/s,
  );
  expect(await slot(page, "Slot 2").textContent()).toMatch(/damaged.*lives.*<b>many<\/b>/s);
  expect(await downloaded(button(slot(page, "Slot 2"), "Export"))).toBe(`${stored["slot-2"]}\n`);

  await importInto(page, "Slot 1", save.replace('"format":1', '"format":2'));
  await slot(page, "Slot 1")
    .getByText(/Not imported\. max\.json: .*format 2/)
    .waitFor();
  await button(slot(page, "Slot 1"), "Load").click();
  await button(page, "Cancel").click();
  for (const [key, text] of Object.entries(stored))
    expect(await slotText(page, key.slice(5))).toBe(text);

  await button(slot(page, "Slot 1"), "Load").click();
  await button(page, "Replace it").click();
  expect(await pausedState(page)).toEqual(game.snapshot());
  expect(await slotText(page, "previous")).toContain("johto-inn");
  expect(await slotText(page, "2")).toBe(stored["slot-2"]);
});

browserTest("a save goes from the browser to the terminal, and back", async ({ skip }) => {
  skip(!hasTmux && !process.env.CI);
  const page = await continueGame(game);
  await page.keyboard.press("Escape");
  await button(page, "Saves").click();
  await button(slot(page, "Slot 1"), "Save").click();
  const player = user();
  player.write("max.json", await downloaded(button(slot(page, "Slot 1"), "Export")));

  const { press, shows } = terminal(player, "adventure play --load max.json");
  await shows(/Marela's inn/);
  press("Down");
  await shows(/Johto\n/);
  press("q");
  await shows(/\[exit 0\]/);
  const played = readFileSync(join(player.home, "max.json"), "utf8");

  await importInto(page, "Slot 3", played);
  await button(slot(page, "Slot 3"), "Load").click();
  expect(await pausedState(page)).toEqual({ ...JSON.parse(played), map: "tartaria" });
  expect(JSON.parse((await slotText(page, "1"))!)).toEqual(game.snapshot());
});
