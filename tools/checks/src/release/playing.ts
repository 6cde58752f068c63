// What a visitor does on a page that has the elements.
import type { Locator, Page } from "playwright-core";
import { expectOutput } from "./shell.js";

const LIT_TILE = '.held[aria-disabled="false"]';

/** Plays the hand of `<tartaria-domino>` to its end, which the page must put in its title. */
export async function playHand(page: Page): Promise<void> {
  const moves = await playUntil(page.locator("tartaria-domino"), page.locator(".verdict"));
  await page.waitForFunction('document.title === "Hands: 1"');
  expectOutput("The person's moves", String(moves), /^[1-9]/);
}

/** Plays the hand of the manual's own `<tartaria-board>` to its end. */
export async function playOwnBoard(page: Page): Promise<void> {
  const moves = await playUntil(page.locator("#table"), page.getByText("The score is"));
  expectOutput("The person's moves", String(moves), /^[1-9]/);
}

/** Begins the adventure, and reads through its opening until it sets the first task. */
export async function playOpening(page: Page): Promise<void> {
  const game = page.locator("tartaria-adventure");
  await game.getByRole("button", { name: "New game" }).click();
  await game.locator(".dialogue").waitFor();
  const task = game.getByText("Talk to Robert.").first();
  const deadline = Date.now() + 120_000;
  while (!(await task.isVisible()) && Date.now() < deadline) {
    await page.keyboard.press("e", { delay: 100 });
  }
  await task.waitFor({ timeout: 1000 });
  const colours = await page.evaluate(`{
    const canvas = document.querySelector("tartaria-adventure").shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    new Set(new Uint32Array(data.buffer)).size;
  }`);
  expectOutput("The colours of the opening scene", String(colours), /^\d\d/);
}

/** Throws if the text of either game has taken on the page's hostile styles. */
export async function expectOwnStyles(page: Page): Promise<void> {
  for (const words of [page.locator(".verdict"), page.getByText("Talk to Robert.").first()]) {
    const look = await words.evaluate((element) => {
      const { fontSize, fontStyle, textTransform, letterSpacing, direction } =
        getComputedStyle(element);
      return [fontSize, fontStyle, textTransform, letterSpacing, direction].join(" ");
    });
    expectOutput(`The style of ${words}`, look, /^[12]\d[.\d]*px normal none normal ltr$/);
  }
}

/** Plays lit tiles until something is in sight, and resolves to the number of moves. */
export async function playUntil(game: Locator, end: Locator): Promise<number> {
  for (let moves = 0; ; moves++) {
    await game.locator(LIT_TILE).or(end).first().waitFor();
    if (await end.isVisible()) return moves;
    await game.locator(LIT_TILE).first().click();
    const choice = game.locator(".plays button").first();
    if (await choice.isVisible()) await choice.click();
  }
}
