// Plain HTML files that load the built script, opened from the disk.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { visitor } from "../../../apps/web/test/browser.js";

export const LIT = '.held[aria-disabled="false"]';

/** Opens a page with some HTML. All that its elements tell it is kept in `heard`. */
export async function openPage(html: string, options: BrowserContextOptions = {}, game = "domino") {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-board-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(
    new URL(`../../${game}-board/dist/tartaria-${game}.js`, import.meta.url),
    join(folder, "game.js"),
  );
  const listener = `window.heard = [];
    for (const type of ["event", "move", "end", "error"].map((kind) => "${game}-" + kind))
      addEventListener(type, ({ target, detail }) => heard.push({ type, id: target.id, ...detail }));`;
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title>
    <meta name="viewport" content="width=device-width"><script src="game.js"></script>
    ${html}<script>${listener}</script>`,
  );
  const { context } = await visitor({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  return page;
}

/** The details of each event of one type that the page has heard. */
export const heard = (page: Page, type: string) =>
  page.evaluate<Record<string, never>[]>(`heard.filter(({ type }) => type === "${type}")`);

/** Makes a move for the person. False if the hand has ended instead. */
export async function makeMove(game: Locator) {
  await game.locator(`${LIT}, .verdict`).first().waitFor();
  if (await game.locator(".verdict").isVisible()) return false;
  const discard = game.getByRole("button", { name: "Discard" });
  if (await discard.isVisible()) {
    while (await discard.isDisabled())
      await game.locator(`${LIT}[aria-pressed="false"]`).first().click();
    await discard.click();
    return true;
  }
  await game.locator(LIT).first().click();
  if (await game.locator(".plays").isVisible()) await game.locator(".plays button").first().click();
  return true;
}
