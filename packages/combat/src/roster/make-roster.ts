import { type Character, FIELDS } from "../character.js";
import { papa } from "./papa.js";

/**
 * Writes characters as a file that {@link parseRoster} reads. Fields that are left out stay empty,
 * for someone to fill in. In CSV, text that a spreadsheet would run as a formula is marked as text.
 */
export function makeRoster(
  characters: readonly Partial<Character>[],
  format: "csv" | "json" = "csv",
): string {
  const rows = characters.map((character) => FIELDS.map((field) => character[field] ?? null));
  if (format === "csv") {
    const options = { newline: "\n", escapeFormulae: /^'*[=+\-@]/ };
    return `${papa.unparse([[...FIELDS], ...rows], options)}\n`;
  }
  const named = rows.map((row) => Object.fromEntries(FIELDS.map((field, i) => [field, row[i]])));
  return `${JSON.stringify({ characters: named }, null, 2)}\n`;
}
