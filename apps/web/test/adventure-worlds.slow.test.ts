// A friend has been sent a world's zip.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { lighthouse, retitled, zipped } from "../../../packages/adventure-player/test/worlds.js";
import { button, drop, HOSTILE, shows } from "./actions.js";
import { continueGame, gameAt, openAdventure, slotText } from "./adventure-player.js";
import { browserTest, expectAccessible, visit } from "./browser.js";
import { doubleTap, expectInView, SMALL_SCREENS } from "./small-screens.js";

const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true }).waitFor();
const row = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });
const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/zip", buffer });
const savesOfOthers = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("worlds/")));

async function playAndLeave(page: Page) {
  await button(page, "New game").click();
  await page.keyboard.press("Escape");
  await button(page, "Back to the title").click();
}

browserTest(
  "a zip is dropped, played, found again, left for Tartaria, and removed with undo",
  async () => {
    const page = await continueGame(gameAt("johto-inn", 7, 6));
    const ours = await slotText(page, "auto");
    await drop(page, "isle.zip", zipped(retitled(HOSTILE, "tartaria")), "main");
    await heading(page, HOSTILE);
    expect(await button(page, "Continue").count()).toBe(0);
    await button(page, "New game").click();
    await page.reload();
    await button(page, "Back to the title").click();
    await button(page, "Other worlds").click();
    await row(page, HOSTILE).waitFor();
    await expectAccessible(page);
    await row(page, "Tartaria").getByRole("link").click();
    await button(page, "Back to the title").click();
    expect(await slotText(page, "auto")).toBe(ours);

    await button(page, "Other worlds").click();
    const theirs = await savesOfOthers(page);
    await button(page, "Remove").click();
    await button(page, "Undo").waitFor();
    await row(page, HOSTILE).waitFor({ state: "detached" });
    expect(await savesOfOthers(page)).toEqual([]);
    await button(page, "Undo").click();
    await row(page, HOSTILE).getByRole("link").click();
    await button(page, "Continue").waitFor();
    expect(await savesOfOthers(page)).toEqual(theirs);
  },
);

browserTest("only the player can give a world's saves to another zip of its id", async () => {
  const page = await visit();
  await page.locator(".home").waitFor();
  await drop(page, "first.zip", zipped(), "main");
  await playAndLeave(page);
  await button(page, "Other worlds").click();
  await choose(page, "again.zip", zipped());
  await button(page, "Continue").waitFor();

  await drop(page, "second.zip", zipped(retitled("Second edition")), "main");
  await button(page, "Update").click();
  await heading(page, "Second edition");
  await button(page, "Continue").waitFor();
  await button(page, "Undo").click();
  await heading(page, "The lighthouse");

  await drop(page, "other.zip", zipped(retitled("Impostor")), "main");
  await button(page, "Keep both").click();
  await heading(page, "Impostor");
  expect(await button(page, "Continue").count()).toBe(0);
  await page.goto(page.url().replace(/\d+$/, "7"));
  await shows(page, "This browser does not have that world.");
});

browserTest("on a small phone, a bad zip's cause and every answer are in view", async () => {
  const page = await openAdventure("adventure", SMALL_SCREENS[0]);
  await button(page, "Otros mundos").tap();
  const broken = lighthouse({
    "world.json": (world) => Object.assign(world, { start: "isle/moon" }),
  });
  for (const [content, cause] of [
    [Buffer.from("no"), /malo\.zip: .*zip/s],
    [zipped().subarray(0, 900), /malo\.zip: .*zip/s],
    [zipped(broken), /world\.json: start: no hay punto \(spot\) "isle\/moon"/],
    [Buffer.alloc(33 * 2 ** 20), /límite de 32 MB/],
  ] as const) {
    await choose(page, "malo.zip", content);
    await expectInView(page.locator(".notice", { hasText: cause }));
    await button(page.locator(".notice"), "Cerrar").click();
  }
  await choose(page, "faro.zip", zipped());
  await button(page, "Otros mundos").click();
  await choose(page, "otro.zip", zipped(retitled("Otro")));
  await expectInView(page.locator(".message button"));
  await expectAccessible(page);
  await button(page, "Conservar ambos").click();
  await button(page, "Otros mundos").click();
  await doubleTap(button(page, "Quitar").first());
  await expectInView(button(page, "Deshacer"));
  await expect.poll(() => button(page, "Quitar").count()).toBe(1);
});
