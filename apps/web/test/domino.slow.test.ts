import { narrate, play, replay, tileName } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import { makeTranscript } from "@tartaria/domino/protocol";
import { expect } from "vitest";
import {
  button,
  copyLink,
  deal,
  eventually,
  HOSTILE,
  loggedGames,
  narration,
  shows,
  untilAsked,
} from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit } from "./browser.js";
import { litTiles, PLAYERS, playsOf, stored } from "./domino-table.js";

browserTest.for(["All fives", "Shuffle"])(
  "a hand of %s is played by keys alone, with a hint",
  async (rules) => {
    const page = await visit("domino/new");
    await deal(page, rules, "3");
    let [turns, discards] = [0, 0];
    for (; await untilAsked(page); turns++) {
      const discarding = await button(page, "Discard").isVisible();
      if (turns === 1) {
        await page.keyboard.press("h");
        await page.locator('.held[aria-pressed="true"]').first().waitFor();
        await expectAccessible(page);
      } else if (discarding) {
        await page.keyboard.type("12");
      } else {
        await page.keyboard.press("ArrowRight");
        await page.keyboard.press("Enter");
      }
      if (discarding) discards++;
      if (discarding) await page.keyboard.press("d");
      else if (await page.locator(".plays").isVisible()) await page.keyboard.press("Enter");
      expect(turns).toBeLessThan(60);
    }
    const [record] = await loggedGames(page);
    expect(playsOf(record?.replay, 0)).toHaveLength(turns - discards);
    expect(discards > 0).toBe(rules === "Shuffle");
  },
);

browserTest("people who share a phone never see each other's tiles", async () => {
  const page = await visit("domino/new", PHONE);
  await page.getByLabel(/^Seat 2/).fill("Max");
  await page.getByLabel(/^Seat 1/).fill("Max");
  await button(page, "Deal").click();
  await shows(page, /Seat 2: found "Max"; expected a name that no other player has/);
  await page.getByLabel(/^Seat 2/).fill(HOSTILE);
  await deal(page, "Three heads", "1", ["human", "human"]);
  const asked = new Set<number | null>();
  for (let turn = 0; turn < 4; turn++) {
    await untilAsked(page);
    expect(await page.locator(".held, .tiles.open").count()).toBe(0);
    await button(page, "Show my tiles").tap();
    const { game } = replay(await stored(page));
    asked.add(game.turn);
    const shown = await page
      .locator(".held")
      .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
    expect(shown).toEqual(game.view(game.turn!).tiles.map(tileName));
    await litTiles(page).first().tap();
    if (await page.locator(".plays").isVisible()) await page.locator(".plays button").first().tap();
  }
  expect(asked).toEqual(new Set([0, 1]));
  expect(await narration(page)).toContain(HOSTILE);
  await expectAccessible(page);
});

browserTest(
  "bots play a seed as they do in Node, and the link replays it on a phone, which zooms and pans",
  async () => {
    const page = await visit("domino/new");
    const kinds = ["random", "blocker", "greedy", "expert"] as const;
    await deal(page, "Cuban", "11", [...kinds]);
    await untilAsked(page);
    const address = await copyLink(page);
    const { game, events } = play(
      { seed: 11, rules: "cuban", players: PLAYERS, hands: 1 },
      { bots: kinds.map((kind) => createBot(kind)) },
    );
    expect(await loggedGames(page)).toMatchObject([
      { replay: game.snapshot(), text: narrate(events, "en") },
    ]);

    const friend = await visit(address.split("#/")[1], { ...PHONE, reducedMotion: "reduce" });
    await untilAsked(friend);
    expect(await friend.locator(".laid").count()).toBe(
      events.filter(({ type }) => type === "play").length,
    );
    await expectAccessible(friend);
    const first = async () => (await friend.locator(".laid").first().boundingBox())!;
    const whole = await first();
    await button(friend, /^Zoom in/).press("Enter");
    await eventually(async () => (await first()).width / whole.width).toBeCloseTo(1.6);
    const { x } = await first();
    await friend.keyboard.press("ArrowLeft");
    await eventually(async () => (await first()).x - x).toBeCloseTo(40);
    await button(friend, "Show the whole table").tap();
    await eventually(first).toEqual(whole);
  },
);

browserTest("a pasted transcript plays back, and a bad line is named", async () => {
  const page = await visit("domino/transcript", PHONE);
  const { events } = play({ seed: 4, rules: "all-fives", players: ["Ana", "Beto"], hands: 1 });
  const text = makeTranscript(events);
  await page.getByRole("textbox").fill(text.replace("EndTurn", "FinTurno"));
  await button(page, "Play it back").click();
  await shows(page, /line \d+: "FinTurno" is not a line of the protocol/);
  expect(await button(page, "Play up to that line").count()).toBe(1);
  await expectAccessible(page);
  await page.getByRole("textbox").fill(text);
  await button(page, "Play it back").click();
  await button(page, "Skip ahead").click();
  await shows(page, "The hand ends.");
  expect(await page.locator(".laid").count()).toBe(
    events.filter(({ type }) => type === "play").length,
  );
});

browserTest("a match goes on from hand to hand, and the hand in play has no review", async () => {
  const page = await visit("domino");
  while (await untilAsked(page)) {
    await litTiles(page).first().click();
    if (await page.locator(".plays").isVisible())
      await page.locator(".plays button").first().click();
  }
  const { outcome } = await stored(page);
  expect(await page.locator("tfoot td").allTextContents()).toEqual(outcome.scores.map(String));
  await button(page, /Next hand|Play again/).click();
  await page.locator(".verdict").waitFor({ state: "detached" });
  await page.evaluate(() => location.assign("#/domino/review/2"));
  await shows(page, "That hand has not been played.");
});
