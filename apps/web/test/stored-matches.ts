// Matches that a test sets up with the engines, for the page to resume.
import type { Replay } from "@tartaria/core";
import { type Match, type SetupInput, start } from "@tartaria/domino";
import type { Page } from "playwright-core";

/** A match of dominoes in which everyone takes their first option, until something holds. */
export function dominoesUntil(setup: SetupInput, holds: (match: Match) => boolean) {
  const match = start(setup);
  do match.apply(match.turn === null ? { type: "advance" } : match.legal()[0]!);
  while (!holds(match));
  return match;
}

/** Makes a match the tab's own, with all of it shown, and opens its table. */
export async function resume(page: Page, replay: Replay, seats: string[], more = {}) {
  await page.evaluate(() => location.assign("#/credits"));
  await page.locator(".prose").waitFor();
  const stored = JSON.stringify({ format: 1, replay, seats, shown: 1e6, logged: false, ...more });
  await page.evaluate(
    ([game, stored]) => {
      sessionStorage.setItem(`tartaria.${game}`, stored);
      history.replaceState(null, "", `#/${game}`);
    },
    [replay.game, stored] as const,
  );
  await page.reload();
  await page.locator(".theatre").waitFor();
}
