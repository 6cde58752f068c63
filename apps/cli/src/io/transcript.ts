import type { Io } from "./io.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with Escape.
const COLOR_CODE = /\x1b\[[\d;]*m/g;

/** Shows a game, and keeps what it showed for the log. */
export class Transcript {
  private readonly io: Io;
  private readonly parts: string[] = [];

  constructor(io: Io) {
    this.io = io;
  }

  /** All that was shown, without its colour codes. */
  get text(): string {
    return this.parts.join("").replace(COLOR_CODE, "");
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
    this.parts.push(text);
  }
}
