/** The bot in any seat that is not said to be another's: a fair match for a newcomer. */
export const USUAL_BOT = "blocker";

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];

/** The seats' names, with one that nobody has for each seat that lacks one. */
export function nameSeats(given: readonly (string | undefined)[]): string[] {
  // A seat keeps its usual name if it can, so that naming one player renames no other.
  const usual = given.map(
    (name, seat) => name ?? (given.includes(NAMES[seat]) ? undefined : NAMES[seat]),
  );
  const spare = NAMES.filter((name) => !usual.includes(name));
  return usual.map((name) => name ?? spare.shift() ?? "");
}
