import type { Language } from "@tartaria/core";
import type { Rules } from "../rules/rules.js";
import type { Tile } from "../tiles/tile.js";
import { type MarkedWord, readHandText } from "./reading.js";

/** A key of a pad of tiles. */
export interface Tap {
  /** What it writes: a tile, a pass, or nothing in place of the word that it mends. */
  readonly key: Tile | "pass" | "delete";
  /** The whole text after it. */
  readonly text: string;
}

/** Where a tap writes. By default it adds a move. */
export interface TapOptions {
  /** The language of the words that it writes; by default English. */
  readonly language?: Language;
  /** The marked word to replace. */
  readonly mending?: MarkedWord;
  /** Without one, the seat to which it adds a tile left over. */
  readonly holder?: number;
}

/** The keys that a typed hand could go on with, or that would mend its slip. The highest tile comes first. */
export function tapsFor(text: string, rules: Rules, options: TapOptions = {}): Tap[] {
  const { language = "en", mending, holder } = options;
  const label =
    holder === undefined ? "" : `${{ en: "left", es: "quedan" }[language]} ${holder + 1}: `;
  const write = (word: string): string =>
    mending ? replaceWord(text, mending, word) : addWord(text, label, word);
  const [present] = readHandText(text, { rules }).marked;
  // A key is on offer if the text then reads, or at least reads on past the present slip.
  const suits = ({ text: changed }: Tap): boolean => {
    const { fault, marked } = readHandText(changed, { rules });
    if (!marked[0] || !present) return !fault;
    return changed.length - marked[0].from <= text.length - present.to;
  };
  const values = Array.from({ length: rules.set.highest + 1 }, (_, value) => value).reverse();
  const tiles = values.flatMap((high) => values.slice(-high - 1).map((low) => [high, low]));
  const taps: Tap[] = tiles.map((key) => ({ key, text: write(key.join("-")) }));
  if (mending || !label)
    taps.push({ key: "pass", text: write({ en: "pass", es: "pase" }[language]) });
  return [...taps.filter(suits), ...(mending ? [{ key: "delete", text: write("") } as const] : [])];
}

// A word goes on the last line if that is of its kind: one of moves, or the one with its label.
function addWord(text: string, label: string, word: string): string {
  const line = text.slice(text.lastIndexOf("\n") + 1);
  const goesOn = label ? line.startsWith(label) : !/^\p{L}.*:|#/u.test(line);
  return goesOn ? `${text}${line ? " " : ""}${word}` : `${text}${line ? "\n" : ""}${label}${word}`;
}

// The new word is set apart from its neighbours.
function replaceWord(text: string, { from, to }: MarkedWord, word: string): string {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const lead = /[\p{L}\d]$/u.test(before) ? " " : "";
  const trail = /^[\p{L}\d]/u.test(after) ? " " : "";
  return before + lead + word + trail + after;
}
