import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button } from "./actions.js";
import { frames, gameAt, openAdventure, pausedState } from "./adventure-player.js";
import { browserTest } from "./browser.js";
import { doubleTap, expectInView, SMALL_SCREENS, tap } from "./small-screens.js";

const chosen = (page: Page) => page.locator(".difficulty [aria-pressed=true]").innerText();

for (const screen of SMALL_SCREENS) {
  const { width, height } = screen.viewport;
  browserTest(`the difficulty is chosen at the title, at ${width} × ${height}`, async () => {
    const page = await openAdventure("adventure", screen);
    expect(await chosen(page)).toBe("Normal");
    await doubleTap(button(page, "Historia"));
    await page.getByText("caer no cuesta monedas").waitFor();
    await expectInView(page.locator(".title :is(button, p)"));
    await tap(button(page, "Nueva partida"));
    expect(await pausedState(page)).toMatchObject({ difficulty: "story" });
  });
}

browserTest(
  "a change in Settings is told, and outlasts a reload and shows in a second tab",
  async () => {
    const save = JSON.stringify(gameAt("johto-inn", 7, 7).state);
    const page = await openAdventure("adventure", {}, { "slot-auto": save });
    await button(page, "Continue").click();
    await page.keyboard.press("Escape");
    await button(page, "Settings").click();
    await button(page, "Hard").click();
    await button(page, "Close").click();
    await frames(page, 1);
    await page.getByText("Difficulty: Hard.").waitFor();
    await page.reload();
    await button(page, "Settings").click();
    expect(await chosen(page)).toBe("Hard");

    const other = await page.context().newPage();
    await other.goto(page.url());
    expect(await chosen(other)).toBe("Hard");
    await button(other, "Story").click();
    await button(other, "Continue").click();
    expect(await pausedState(other)).toMatchObject({ map: "johto-inn", difficulty: "story" });
  },
);
