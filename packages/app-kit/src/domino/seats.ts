/** The bot in any seat that is not said to be another's: a fair match for a newcomer. */
export const USUAL_BOT = "blocker";

const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];

/** The seats' names, with one that nobody has for each seat that lacks one. */
export function nameSeats(given: readonly (string | undefined)[]): string[] {
  const spare = NAMES.filter((name) => !given.includes(name));
  return given.map((name) => name ?? spare.shift() ?? "");
}
