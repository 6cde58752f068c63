import { replay, tileName } from "@tartaria/domino";
import { review } from "@tartaria/domino/bots";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, deal, eventually, link, narration, shows, untilAsked } from "./actions.js";
import { browserTest, expectAccessible, visit } from "./browser.js";
import { litTiles, PLAYERS, playsOf, stored } from "./domino-table.js";

async function drag(page: Page, to: { x: number; y: number; width: number; height: number }) {
  await litTiles(page).first().hover();
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 4 });
  await page.mouse.up();
}

browserTest(
  "a hand is played by taps and drags, resumes after a reload, and is reviewed",
  async () => {
    const page = await visit("domino/new");
    await expectAccessible(page);
    await deal(page, "Partnership", "3");
    const chosen: (string | null)[] = [];
    while (await untilAsked(page)) {
      const legal = replay(await stored(page)).game.legal();
      const names = await litTiles(page).evaluateAll((tiles) =>
        tiles.map((tile) => tile.ariaLabel),
      );
      expect(new Set(names)).toEqual(
        new Set(legal.map((action) => "tile" in action && tileName(action.tile))),
      );
      expect(await page.locator(".plaque .open").count()).toBe(0);
      if (chosen.length === 1) {
        await drag(page, (await page.locator(".score-sheet").boundingBox())!);
        const before = await narration(page);
        await page.reload();
        expect(await narration(page)).toBe(before);
        await expectAccessible(page);
      }
      chosen.push(names[0]!);
      if (chosen.length % 2 === 0) await drag(page, (await page.locator(".chain").boundingBox())!);
      else await litTiles(page).first().click();
      if (await page.locator(".plays").isVisible()) await page.locator(".spot.lit").last().click();
    }
    const snapshot = await stored(page);
    expect(playsOf(snapshot, 0).map((event) => "tile" in event && tileName(event.tile))).toEqual(
      chosen,
    );
    await expectAccessible(page);

    await link(page, "Review").click();
    await page.locator(".study").waitFor();
    await page.locator(".judging").waitFor({ state: "detached" });
    const moves = review(snapshot, 1, { fair: true });
    const costly = moves.filter(({ cost, margin }) => cost > margin);
    expect(await page.locator(".moves .cost").allTextContents()).toEqual(
      costly.map(({ cost, margin }) => `~${cost} ±${margin}`),
    );
    expect(await page.locator(".moves .hindsight").count()).toBe(
      moves.filter(({ hindsight }) => hindsight?.cost).length,
    );
    await button(page, "Next mistake").click();
    await button(page, /^Better/).click();
    await shows(page, /of the time, against/);
    await button(page, "Show perfect play from here").click();
    const laid = await page.locator(".laid").count();
    await eventually(() => page.locator(".laid").count()).toBeGreaterThan(laid);
    await expectAccessible(page);
    await page.locator(".moves button").first().click();
    await page.keyboard.press("ArrowRight");
    await shows(page, `2. ${PLAYERS[moves[1]!.seat]}:`);
    expect(await page.locator(".laid").count()).toBe(2);
  },
);
