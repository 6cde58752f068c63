import { replay, type Snapshot } from "@tartaria/domino";
import type { Page } from "playwright-core";

export const PLAYERS = ["Max", "Beto", "Carla", "Dani"];

export const litTiles = (page: Page) => page.locator('.held[aria-disabled="false"]');
export const playsOf = (snapshot: unknown, seat: number) =>
  replay(snapshot).events.filter((event) => event.type === "play" && event.seat === seat);
export const stored = (page: Page): Promise<Snapshot> =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem("tartaria.domino")!).replay);
