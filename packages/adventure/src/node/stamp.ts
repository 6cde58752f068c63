// Each file of a site ends in a checksum of itself, which tells a later run that it may replace it.
import { createHash } from "node:crypto";

const STAMP = /^.*Written by tartaria adventure site: ([\da-f]{16})/;

/** A short checksum of a text. It ignores the line endings that git or an upload may change. */
export function checksumOf(text: string): string {
  const plain = text.replaceAll("\r", "").trim();
  return createHash("sha256").update(plain).digest("hex").slice(0, 16);
}

/** A file's text with its stamp, as a comment of that kind of file. */
export function stamp(name: string, text: string): string {
  const words = `Written by tartaria adventure site: ${checksumOf(text)}`;
  const line = name.endsWith(".html") ? `<!-- ${words} -->` : `// ${words}`;
  return `${text.trimEnd()}\n${line}\n`;
}

/** Whether a text is just as we wrote it, was ours and has been edited, or never was ours. */
export function originOf(text: string): "ours" | "edited" | "foreign" {
  const lines = text.split("\n");
  const place = lines.findLastIndex((line) => STAMP.test(line));
  if (place < 0) return "foreign";
  const stated = STAMP.exec(lines[place] ?? "")?.[1];
  return stated === checksumOf(lines.toSpliced(place, 1).join("\n")) ? "ours" : "edited";
}
