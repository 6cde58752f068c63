import { play, replay } from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, eventually, HOSTILE, shows } from "../../../apps/web/test/actions.js";
import { browserTest, expectAccessible } from "../../../apps/web/test/browser.js";
import { heard, openPage } from "../../domino-board/test/pages.js";

const CHOICE = ':is(.choosable, .pickable, .roll, .other-move)[aria-disabled="false"]';

const open = (attributes: string, options = {}) =>
  openPage(
    `<tartaria-combat seed="3" pace="0" ${attributes}></tartaria-combat>`,
    options,
    "combat",
  );

/** Takes the first choice. False if the match has ended instead. */
async function choose(page: Page) {
  await page.locator(`${CHOICE}, .ceremony`).first().waitFor();
  if (await page.locator(".ceremony").isVisible()) return false;
  await page.locator(CHOICE).first().press("Enter");
  return true;
}

browserTest("a conquest is played to its end, and the page is told no secret", async () => {
  const page = await open(`bots="greedy" players="${HOSTILE},Tully"`);
  await choose(page);
  await expectAccessible(page);
  expect(await page.locator(".house-head h2").first().textContent()).toBe(`${HOSTILE} (you)`);
  while (await choose(page));
  await eventually(() => heard(page, "combat-end")).toHaveLength(1);
  const { game: match, events } = replay((await heard(page, "combat-end"))[0]!.replay);
  const told = (await heard(page, "combat-event")).map(({ event }) => event);
  expect(told).toEqual(events.map((event) => match.redact(event, 0)));
  expect(told).not.toEqual(events);

  expect(match.outcome.winner).toBe(1);
  await page.locator('.slips[aria-busy="false"] p').first().waitFor();
  await button(page, "Play again").click();
  await page.locator(".drafting").waitFor();
});

browserTest("bots play a seed as they do in Node, and their worker then ends", async () => {
  const page = await open('watch bots="greedy,random"');
  await eventually(() => heard(page, "combat-end")).toHaveLength(1);
  const [end] = await heard(page, "combat-end");
  const bots = [createBot("greedy"), createBot("random")];
  expect(end!.replay).toEqual(play(replay(end!.replay).game.setup, { bots }).game.snapshot());
  await eventually(async () => page.workers()).toEqual([]);
});

browserTest("a classic match plays itself, on a small phone and in Spanish", async () => {
  const page = await open('rules="classic" lang="es"', { viewport: { width: 360, height: 640 } });
  await button(page, "Otra partida").waitFor();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

browserTest("a snapshot goes on in another page, and a bad attribute is named", async () => {
  const [first, second] = [await open('bots="greedy"'), await open('bots="nobody"')];
  await shows(second, /bots.*"nobody".*greedy/s);
  await choose(first);
  await first.locator(CHOICE).first().waitFor();
  const snapshot = await first.locator("tartaria-combat").evaluate((game) => game.snapshot);
  await second.locator("tartaria-combat").evaluate((game, kept) => {
    game.bots = "greedy";
    game.resume(kept);
  }, snapshot);
  const taken = (page: Page) => page.locator(".taken").allInnerTexts();
  expect((await taken(first)).length).toBeGreaterThan(1);
  await eventually(() => taken(second)).toEqual(await taken(first));
});
