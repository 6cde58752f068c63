// Control characters, line separators, and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 60;

/** Text that is safe on one line of a terminal: control characters become `\uXXXX` escapes. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** Like {@link printable}, for text of many lines: line feeds and tabs stay. */
export function printableLines(text: string): string {
  return text.replace(UNPRINTABLE, (found) =>
    "\n\t".includes(found) ? found : escapeCharacter(found),
  );
}

/** Any value as a message should show it: short, printable, and in quotes if it is text. */
export function quote(value: unknown): string {
  return shorten(sketch(value, 2));
}

function shorten(text: string): string {
  const start = [...text.slice(0, 2 * LONGEST_QUOTE + 2)];
  if (start.length <= LONGEST_QUOTE) return printable(text);
  return `${printable(start.slice(0, LONGEST_QUOTE).join(""))}…`;
}

// Unlike JSON.stringify, this is bounded, and takes cycles and big integers.
function sketch(value: unknown, depth: number): string {
  if (typeof value === "string") return `"${value.slice(0, 2 * LONGEST_QUOTE)}"`;
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value);
  if (depth === 0) return isList ? "[…]" : "{…}";
  const parts = isList
    ? value.slice(0, LONGEST_QUOTE).map((item) => sketch(item, depth - 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${sketch(item, depth - 1)}`);
  return isList ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
