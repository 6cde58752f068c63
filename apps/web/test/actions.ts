// What a visitor does, in English.
import { readFile } from "node:fs/promises";
import type { LogRecord } from "@tartaria/log-store";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const HOSTILE = "<img src=x onerror=alert(1)>";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true });
export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const narration = (page: Page) => page.getByRole("log").innerText();
export const eventually = <Value>(read: () => Promise<Value>) =>
  expect.poll(read, { timeout: 30_000 });

/** Skips a card match to its ceremony. */
export async function crown(page: Page) {
  await button(page, "Skip ahead").click();
  await page.locator(".ceremony").waitFor();
}

/** Drops a file on the page, or on a part of it. */
export async function drop(page: Page, name: string, content: string | Uint8Array, on = ".page") {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const held = new DataTransfer();
      held.items.add(
        new File([Uint8Array.from(bytes)], name, {
          type: name.endsWith(".png") ? "image/png" : "",
        }),
      );
      return held;
    },
    [name, [...Buffer.from(content)]] as const,
  );
  await page.dispatchEvent(on, "drop", { dataTransfer });
}

/** The text of the file that a button downloads. */
export async function downloaded(from: Locator) {
  const [download] = await Promise.all([from.page().waitForEvent("download"), from.click()]);
  return readFile(await download.path(), "utf8");
}

/** Goes to the log, and exports it. */
export async function exportLog(page: Page, format = "json") {
  await link(page, "Log").click();
  await page.locator(".entry").first().waitFor();
  await page.getByLabel("Export as").selectOption(format);
  return downloaded(button(page, "Export all"));
}

export const loggedGames = async (page: Page): Promise<LogRecord[]> =>
  JSON.parse(await exportLog(page));

export async function copyLink(page: Page) {
  await button(page, "Copy link").click();
  await shows(page, "is copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Deals one hand of dominoes from the form. */
export async function deal(page: Page, rules: string, seed: string, kinds: string[] = []) {
  await link(page, "New game").click();
  await page.getByRole("radio", { name: rules, exact: true }).check();
  for (const [seat, kind] of kinds.entries())
    await page.getByLabel(`Who plays seat ${seat + 1}`).selectOption(kind);
  await page.getByRole("radio", { name: "One hand" }).check();
  await page.getByLabel("Seed").fill(seed);
  await button(page, "Deal").click();
  await page.locator(".board").waitFor();
}

/** Hurries the bots until a person is asked something. False if the hand has ended instead. */
export async function untilAsked(page: Page) {
  const state = await page.waitForFunction(() => {
    if (document.querySelector(".verdict")) return "ended";
    const board = document.querySelector("tartaria-board");
    if (board?.querySelector("button") || board?.shadowRoot?.querySelector(".prompt button"))
      return "asked";
    document.querySelector<HTMLElement>('[aria-label="Skip ahead"]')?.click();
    return false;
  });
  return (await state.jsonValue()) === "asked";
}

/** Plays the first tile that fits, on the first end that it fits. */
export async function move(page: Page) {
  await page.locator('.held[aria-disabled="false"]').first().click();
  if (await page.locator(".plays").isVisible()) await page.locator(".plays button").first().click();
}
