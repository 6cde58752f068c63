import { signal } from "@preact/signals";

/** The parts of the address after `#/`: `#/combat/odds` is `["combat", "odds"]`. */
export const route = signal(readRoute());

let moved = false;
let wantsGame = false;

addEventListener("hashchange", () => {
  moved = true;
  route.value = readRoute();
});

/** Goes to a route, such as `combat/odds`. */
export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Whether this is the route that the page was opened or reloaded on. */
export function isFirstRoute(): boolean {
  return !moved;
}

/** Notes that the player has pressed "Play", and so wants a game and not the last one's result. */
export function askForGame(): void {
  wantsGame = true;
}

/** Whether they have since this was last called. */
export function takeWishForGame(): boolean {
  const wished = wantsGame;
  wantsGame = false;
  return wished;
}

function readRoute(): readonly string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}
