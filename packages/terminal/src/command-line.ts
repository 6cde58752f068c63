import { quote } from "shell-quote";

/** A `tartaria` command as the user would type it, quoted for their system's shell. */
export function commandLine(...words: readonly string[]): string {
  const line = ["tartaria", ...words];
  if (process.platform !== "win32") return quote(line);
  // Double quotes are the only ones that both cmd and PowerShell take, and no Windows path holds them.
  return line.map((word) => (/^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`)).join(" ");
}
