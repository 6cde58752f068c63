const STRANGER = ["    .---.    ", "   / _ _ \\   ", "  | (o o) |  ", "  /\\_____/\\  "];

const PORTRAITS: ReadonlyMap<string, readonly string[]> = new Map([
  ["human", ["    __|__    ", "   /_____\\   ", "   | o|o |   ", "    \\_-_/    "]],
  ["elf", ["    ,~*~,    ", " |\\/     \\/| ", "  \\( ^ ^ )/  ", "    \\ ~ /    "]],
  ["orc", ["   _/\\_/\\_   ", " <(  \\ /  )> ", "  ( (o o) )  ", "   \\A===A/   "]],
  ["troll", ["   .-^^^-.   ", " (( -   - )) ", "  |  (_)  |  ", "  \\_V___V_/  "]],
  ["wizard", ["     /*\\     ", "  __/___\\__  ", "   ( o o )   ", "    \\vvv/    "]],
  ["dwarf", [" \\_ .---. _/ ", "   [=====]   ", "   ( o o )   ", "   {\\###/}   "]],
]);

/** What a dead card shows in place of its portrait. */
export const SKULL: readonly string[] = [
  "    .---.    ",
  "   / x x \\   ",
  "   \\  ^  /   ",
  "    |+++|    ",
];

/** The Iron Throne. */
export const THRONE: readonly string[] = [
  "             /\\",
  "        /\\   ||   /\\",
  "   /\\   ||   ||   ||   /\\",
  "   ||\\  || \\ || / ||  /||",
  "   || \\ ||  \\||/  || / ||",
  "  =##==\\##===##===##/==##=",
  "    \\  |  \\\\ /\\ //  |  /",
  "    |  |   \\/  \\/   |  |",
  " ___|__|____________|__|___",
  "(___   |::::::::::::|   ___)",
  "  |_|__|____________|__|_|",
  " /________________________\\",
];

/** A race's face, in four lines. A race that has none gets a hooded stranger. */
export function portrait(race: string): readonly string[] {
  return PORTRAITS.get(race) ?? STRANGER;
}
