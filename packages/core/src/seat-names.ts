import { nameKey } from "./names.js";

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];

/** The seats' names, with one that nobody has for each seat that lacks one. */
export function nameSeats(given: readonly (string | undefined)[]): string[] {
  const taken = new Set(given.map((name) => nameKey(name ?? "")));
  const free = NAMES.filter((name) => !taken.has(nameKey(name)));
  // A seat keeps its usual name if it can, so that naming one player renames no other.
  const usual = given.map((name, seat) => name ?? free.find((one) => one === NAMES[seat]));
  const spare = free.filter((name) => !usual.includes(name));
  return usual.map((name, seat) => name ?? spare.shift() ?? `Bot ${seat + 1}`);
}
