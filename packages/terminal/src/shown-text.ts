import { RECORD_LIMIT } from "@tartaria/log-store";
import type { Io } from "./io.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with Escape.
const COLOR_CODE = /\x1b\[[\d;]*m/g;

/** Pieces are joined into blocks of this many characters, since many short strings waste memory. */
const BLOCK = 65_536;
/** So many blocks hold more than half of what a record can. */
const BLOCKS_AT_EACH_END = RECORD_LIMIT / 2 / BLOCK + 1;

/** Shows a game, and keeps what it showed for the log. */
export class ShownText {
  private readonly io: Io;
  private readonly blocks: string[] = [];
  private pieces: string[] = [];
  private piecesLength = 0;

  constructor(io: Io) {
    this.io = io;
  }

  /** All that was shown, without its colour codes, and less any of the middle that the log would cut anyway. */
  get text(): string {
    return [...this.blocks, ...this.pieces].join("");
  }

  /** Prints text and keeps it. */
  show(text: string): Promise<void> {
    this.keep(text);
    return this.io.print(text);
  }

  /** Prints lines and keeps them. */
  showLines(lines: readonly string[]): Promise<void> {
    return this.show(lines.map((line) => `${line}\n`).join(""));
  }

  /** Keeps the text of something that was printed in another form. */
  keep(text: string): void {
    const plain = text.replace(COLOR_CODE, "");
    this.pieces.push(plain);
    this.piecesLength += plain.length;
    if (this.piecesLength < BLOCK) return;
    this.blocks.push(this.pieces.join(""));
    [this.pieces, this.piecesLength] = [[], 0];
    if (this.blocks.length > 2 * BLOCKS_AT_EACH_END) this.blocks.splice(BLOCKS_AT_EACH_END, 1);
  }
}
