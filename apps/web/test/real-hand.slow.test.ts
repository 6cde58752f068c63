import { makeLink } from "@tartaria/log-store/links";
import { expect } from "vitest";
import { button, eventually, shows } from "./actions.js";
import { browserTest, expectAccessible, PHONE, visit } from "./browser.js";
import { dominoesUntil } from "./stored-matches.js";

browserTest("a real hand of Block is not reviewed until someone says how many played", async () => {
  const page = await visit("domino/hand");
  await page.getByRole("combobox").selectOption("block");
  await page.getByRole("textbox").fill("66 63 35 61");
  await button(page, "Review").click();
  await shows(page, "How many played?");
  await button(page, "2 players").click();
  await button(page, "Review").click();
  await page.locator(".study").waitFor();
  const movers = await page.locator(".moves button > b:not(.cost)").allTextContents();
  expect(movers).toEqual(["P1", "P2", "P1", "P2"]);
});

browserTest("a slip is marked with its other move, and the pad mends either", async () => {
  const page = await visit("domino/hand", PHONE);
  const text = page.getByRole("textbox");
  await text.fill("🁡 61 12 63 33 6-1");
  await shows(page, "move 6: [1|6] has already appeared, as move 2");
  expect(await page.locator("mark").allTextContents()).toEqual(["61", "6-1"]);
  await expectAccessible(page);
  await button(page, "61").click();
  await eventually(() => page.locator("mark.chosen").textContent()).toBe("61");
  await button(page, "6-1").click();
  await button(page, "[5|3]").click();
  await eventually(() => text.inputValue()).toBe("🁡 61 12 63 33 5-3");
  expect(await page.locator("mark").count()).toBe(0);
  await button(page, "Take back").click();
  await eventually(() => text.inputValue()).toBe("🁡 61 12 63 33 6-1");
});

browserTest("a replay's hand that is still being played has no review", async () => {
  const match = dominoesUntil({ seed: 1 }, (match) => match.view(0).table.length === 3);
  const page = await visit(`domino/replay/${makeLink(match.snapshot())}/review/1`);
  await shows(page, "That hand is still being played.");
  expect(await page.locator(".tile").count()).toBe(0);
});
