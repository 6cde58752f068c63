// One press too many does no harm, and every press gets an answer.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, shows } from "./actions.js";
import { continueGame, frames, gameAt, pausedState, press, until } from "./adventure-player.js";
import { browserTest, PHONE } from "./browser.js";
import { doubleTap } from "./small-screens.js";

const drum = async (page: Page, times: number) => {
  for (let count = 0; count < times; count++) await press(page, "KeyE", 20);
};

browserTest("E pressed three times a second does not make the ending's choice", async () => {
  const page = await continueGame(
    gameAt("tower", 9, 6, { talk: { dialogue: "robert", line: "late" } }),
  );
  await drum(page, 12);
  expect(await page.locator(".answers button").count()).toBe(2);
  await frames(page, 30);
  await press(page, "KeyE");
  expect((await pausedState(page)).flags.told).toBe(1);
});

browserTest("E at a chest, however often, never puts on worse boots", async () => {
  const atChest = (seed: string) =>
    gameAt("johto-inn", 15, 3, {
      seed,
      items: { "ragnar-boots": 1 },
      worn: { boots: "ragnar-boots" },
    });
  const seed = Array.from({ length: 200 }, (_, seed) => String(seed)).find((seed) =>
    atChest(seed)
      .apply({ type: "interact" })
      .some((event) => Object(event).id === "jhonia-boots"),
  );
  const page = await continueGame(atChest(seed!));
  const prompt = page.getByRole("dialog", { name: "Botas de Jhonia" });
  await drum(page, 4);
  expect(await prompt.isVisible()).toBe(true);
  await frames(page, 30);
  await press(page, "KeyE");
  expect(await prompt.isVisible()).toBe(false);
  expect((await pausedState(page)).worn.boots).toBe("ragnar-boots");
});

browserTest(
  "in a shop a double tap is one tap, a refusal is explained, and a sale can be undone",
  async () => {
    const items = { "short-bow": 1, "oak-amulet": 1, pike: 1, pearl: 1 };
    const worn = { bow: "short-bow", charm: "oak-amulet" };
    const talk = { dialogue: "ferran", line: "menu" };
    const page = await continueGame(
      gameAt("ryndal-forge", 5, 3, { talk, items, worn, coins: 100 }),
      PHONE,
    );
    const purse = () => page.locator(".shop .sheet-head .coins").textContent();
    await until(page.locator(".answers"));
    await doubleTap(page.locator(".answers button").first());
    expect(await purse()).toBe("100");

    await doubleTap(button(page, /^Pike/));
    expect(await purse()).toBe("115");
    await shows(page, "Sold: Pike, for 15.");
    await button(page, /^Pike/).click();
    expect(await purse()).toBe("100");

    await button(page, /^Pearl/).click();
    await button(page, "Undo").click();
    expect(await purse()).toBe("100");

    await button(page, /^Oak amulet/).click({ force: true });
    await shows(page, "It is in use. Equip another");
    await button(page, /^Yew bow/).click();
    await button(page, /^Barbed arrows/).click({ force: true });
    await shows(page, "You need 40 more coins.");

    // The bow that was just bought is sold again, so there is nothing to equip.
    await button(page, /^Yew bow.*45/).click();
    await button(page, "Leave").click();
    await page.locator(".objective").waitFor();
    expect(await page.getByRole("dialog").count()).toBe(0);
  },
);

browserTest("coins, counts and a key with nothing to do are all told", async () => {
  const quests = { supper: "serve", crabs: "hunt" };
  const game = gameAt("johto-inn", 9, 5, {
    quests,
    items: { perch: 3 },
    flags: { crabs: 2 },
    xp: 20,
  });
  const page = await continueGame(game, {}, { quest: "crabs" });
  await shows(page, "Defeat five crabs round the great lake. (2/5)");
  await press(page, "KeyQ");
  await shows(page, "You have nothing to heal with.");
  await press(page, "KeyE");
  for (const news of ["Quest done", "Lives +2.", "Coins +30.", "Level 2"])
    await until(page.getByText(news), () => frames(page, 6, 15));
});

browserTest("a device with no standard layout moves Max only when its player does", async () => {
  const game = gameAt("johto-inn", 7, 6);
  const page = await continueGame(game);
  const { x, y } = game.state.hero;
  await page.evaluate(`pad.mapping = ""; pad.axes = [0, -1]; pad.buttons[14].pressed = true`);
  await frames(page, 10);
  await page.evaluate("pad.buttons[3].pressed = true");
  await frames(page, 10);
  await page.evaluate("pad.axes[0] = 1");
  await frames(page, 4);
  const { hero } = await pausedState(page);
  expect([hero.x - x, hero.y - y]).toEqual([4 * 5760, 0]);
});

browserTest(
  "keys have the names that players know, and sound outlasts iOS's silent switch",
  async () => {
    const page = await continueGame(gameAt("johto-inn", 7, 6));
    await page.evaluate(`navigator.audioSession = { type: "auto" }`);
    await press(page, "Escape");
    expect(await page.evaluate("navigator.audioSession.type")).toBe("playback");
    await button(page, "Settings").click();
    for (const [key, name] of [
      ["ShiftLeft", "Left Shift"],
      ["NumpadAdd", "Num +"],
      ["PageUp", "Page Up"],
    ]) {
      await button(page, /^Bow/).click();
      await page.keyboard.press(key!);
      await button(page, `Bow ${name}`).waitFor();
    }
    await button(page, "Back to the usual keys").click();
    await button(page, "Undo").click();
    await button(page, "Bow Page Up").waitFor();
  },
);
