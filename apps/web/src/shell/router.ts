import { signal } from "@preact/signals";

/** The parts of the address after `#/`: `#/combat/odds` is `["combat", "odds"]`. */
export const route = signal(readRoute());

/** What the player asked for on the home page. */
type Wish = "play" | "watch";

let hasNavigated = false;
let wish: Wish | undefined;

addEventListener("hashchange", () => {
  hasNavigated = true;
  route.value = readRoute();
});

/** Goes to a route, such as `combat/odds`. */
export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Goes to a route in place of this one, which Back then passes over. */
export function redirect(path: string): void {
  location.replace(`#/${path}`);
}

/** Whether the address has not changed since the page was opened or reloaded. */
export function isFirstRoute(): boolean {
  return !hasNavigated;
}

/**
 * Records that the player pressed "Play" or "Watch" on the home page. The game's page then starts a new match
 * if the last one is over, where a reload or a link would show that match's result.
 */
export function askForGame(asked: Wish = "play"): void {
  wish = asked;
}

/** Returns what {@link askForGame} was told, if it has been called, and clears that, so one press counts once. */
export function takeWishForGame(): Wish | undefined {
  const asked = wish;
  wish = undefined;
  return asked;
}

function readRoute(): readonly string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}
