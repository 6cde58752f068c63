import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Puts text in a colour. */
export type Paint = (text: string) => string;

/** The columns that text takes in a terminal, not counting colour codes. */
export const widthOf: (text: string) => number = stringWidth;

/** Text with spaces after it, up to a width. */
export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Text in the middle of a width. */
export function center(text: string, width: number): string {
  return padEnd(" ".repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

/** Text as lines of at most a width, broken between words where it can be. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(4, width), { hard: true }).split("\n");
}

/** A title set into a line across a width. */
export function rule(width: number, title: string, stroke: string, paint: Paint): string {
  const rest = stroke.repeat(Math.max(0, width - widthOf(title) - 4));
  return `${paint(stroke.repeat(2))} ${title} ${paint(rest)}`;
}

/** Blocks of lines next to each other, each as wide as its widest line. */
export function sideBySide(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map((line) => widthOf(line))));
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block, column) => padEnd(block[row] ?? "", widths[column] ?? 0))
      .join(" ".repeat(gap))
      .trimEnd(),
  );
}

/** A list in groups of at most a size. */
export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  const each = Math.max(1, size);
  return Array.from({ length: Math.ceil(items.length / each) }, (_, group) =>
    items.slice(group * each, (group + 1) * each),
  );
}
