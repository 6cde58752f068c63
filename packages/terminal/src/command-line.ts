import { quote } from "shell-quote";

/** What the user typed to run this program. `tartaria` alone is found only where it is installed. */
export const COMMAND: string =
  process.env.TARTARIA_COMMAND ||
  (process.env.npm_lifecycle_event === "npx" ? "npx tartaria" : "tartaria");

/** A `tartaria` command as the user would type it, quoted for their system's shell. */
export function commandLine(...words: readonly string[]): string {
  if (process.platform !== "win32") return `${COMMAND} ${quote([...words])}`;
  // Double quotes are the only ones that both cmd and PowerShell take, and no Windows path holds them.
  const quoted = words.map((word) => (/^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`));
  return [COMMAND, ...quoted].join(" ");
}
