import { signal } from "@preact/signals";

/** The parts of the address after `#/`: `#/combat/odds` is `["combat", "odds"]`. */
export const route = signal(readRoute());

let moved = false;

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

function readRoute(): readonly string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}
