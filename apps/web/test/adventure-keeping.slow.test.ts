// Nothing that a player has done is lost to a reload, a second tab or full storage.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, downloaded, shows } from "./actions.js";
import { continueGame, frames, gameAt, pausedState, press, slotText } from "./adventure-player.js";
import { browserTest } from "./browser.js";

const slot = (page: Page, name: string) => page.getByRole("group", { name });
const stateIn = async (page: Page, name: string) => JSON.parse((await slotText(page, name))!);
const withPerch = () =>
  gameAt("johto-inn", 9, 5, { quests: { supper: "serve" }, items: { perch: 3 } });

async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function serveSupper(page: Page) {
  await press(page, "KeyE", 2);
  await shows(page, "Quest done: Perch for supper.");
}

browserTest(
  "the followed quest and an open Equip prompt last through a reload and a slot",
  async () => {
    const game = gameAt("ryndal-forge", 5, 3, {
      shop: "forge",
      coins: 90,
      quests: { cat: "find" },
    });
    const page = await continueGame(game);
    await button(page, /^Yew bow/).click();
    await button(page, "Leave").click();
    await press(page, "KeyJ");
    await button(page, /^Admiral overboard/).click();
    await page.reload();
    await button(page, "Saves").click();
    await button(slot(page, "Slot 1"), "Save").click();
    await button(slot(page, "Slot 1"), "Load").click();
    await page.getByRole("dialog", { name: "Yew bow" }).waitFor();
    await button(page, "Equip").click();
    expect(await page.locator(".objective").textContent()).toContain("Find Pía's cat");
  },
);

browserTest("a tab that plays on has the autosave, though another has continued it", async () => {
  const page = await continueGame(withPerch());
  const other = await secondTab(page);
  await button(other, "Continue").click();
  await frames(other, 2);
  await pausedState(other);
  await other.close();
  await expect.poll(async () => (await stateIn(page, "auto")).tick).toBeGreaterThan(9);

  await serveSupper(page);
  await press(page, "Escape");
  await button(page, "Back to the title").click();
  await button(page, "Continue").click();
  await press(page, "KeyJ");
  await button(page, /^Perch for supper ?Done/).waitFor();
  expect(await slotText(page, "previous")).toBeNull();
});

browserTest(
  "of two different games, the one played last has the autosave and the other is kept",
  async () => {
    const page = await continueGame(withPerch());
    const other = await secondTab(page);
    await button(other, "New game").click();
    await button(other, "Replace it").click();
    const newer = await slotText(other, "auto");
    expect((await stateIn(other, "previous")).map).toBe("johto-inn");
    await other.close();

    await page.reload();
    await button(page, "Resume").waitFor();
    expect(await slotText(page, "auto")).toBe(newer);
    await button(page, "Resume").click();
    await serveSupper(page);
    await shows(page, "Another tab's game was in the autosave.");
    expect((await stateIn(page, "auto")).quests.supper).toBeNull();
    expect(await slotText(page, "previous")).toBe(newer);

    await press(page, "Escape");
    await button(page, "Saves").click();
    await button(slot(page, "Replaced game"), "Load").click();
    await button(page, "Replace it").click();
    expect((await stateIn(page, "auto")).map).toBe("tower");
    expect((await stateIn(page, "previous")).quests.supper).toBeNull();
  },
);

browserTest(
  "saving over a slot can be undone, and with storage full a slot says it is not saved",
  async () => {
    const page = await continueGame(withPerch());
    const first = slot(page, "Slot 1");
    const save = async () => {
      await frames(page, 1);
      await press(page, "Escape");
      await button(page, "Saves").click();
      await button(first, "Save").click();
    };
    await save();
    await first.getByText("Saved.").waitFor();
    const before = await slotText(page, "1");
    await button(page.locator(".sheet-head"), "Close").click();
    await save();
    await button(page, "Replace it").click();
    expect(await slotText(page, "1")).not.toBe(before);
    await button(page, "Undo").click();
    expect(await slotText(page, "1")).toBe(before);

    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler ${key}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    const second = slot(page, "Slot 2");
    await button(second, "Save").click();
    await second.getByText("Not saved: the browser's storage is full").waitFor();
    expect(await slotText(page, "2")).toBeNull();
    expect(JSON.parse(await downloaded(button(second, "Export"))).map).toBe("johto-inn");
  },
);
