import { readLines } from "./lines.js";
import { inputEnded, interrupted } from "./stops.js";

/** The one reader of answers from stdin, so that no line falls between two questions. */
export class Input {
  private piped: AsyncIterator<string> | undefined;
  private readonly typedAhead: string[] = [];
  private unfinished = "";
  private onInterrupt: (() => void) | undefined;

  constructor() {
    process.on("SIGINT", () => (this.onInterrupt ? this.onInterrupt() : process.exit(130)));
  }

  /** The next line, with no prompt or editing. Rejects with `input-ended` or `interrupted`. */
  async line(): Promise<string> {
    this.piped ??= readLines(process.stdin);
    const next = await this.interruptibly(this.piped.next());
    if (next.done) throw inputEnded();
    return next.value;
  }

  /** A line typed at a terminal, with editing. Lines pasted after it answer the next questions. */
  async edit(prompt: string): Promise<string> {
    const pasted = this.typedAhead.shift();
    if (pasted !== undefined) {
      process.stderr.write(`${prompt}${pasted}\n`);
      return pasted;
    }
    const { createInterface } = await import("node:readline");
    const editor = createInterface({ input: process.stdin, output: process.stderr, prompt });
    const answered = new Promise<void>((resolve, reject) => {
      editor.on("line", (line) => resolve(void this.typedAhead.push(line)));
      editor.on("SIGINT", () => reject(interrupted()));
      editor.on("close", () => reject(inputEnded()));
    });
    editor.prompt();
    editor.write(this.unfinished);
    try {
      await this.interruptibly(answered);
    } catch (error) {
      process.stderr.write("\n");
      throw error;
    } finally {
      this.unfinished = editor.line;
      editor.close();
    }
    return this.typedAhead.shift() ?? "";
  }

  /** Waits so that Ctrl-C rejects with `interrupted`, which lets a game save itself. */
  async interruptibly<Value>(wait: Promise<Value>): Promise<Value> {
    const stopped = new Promise<never>((_, reject) => {
      this.onInterrupt = () => reject(interrupted());
    });
    try {
      return await Promise.race([wait, stopped]);
    } finally {
      this.onInterrupt = undefined;
    }
  }

  /** Lets the process end even though stdin is still open. */
  close(): void {
    if (this.piped) process.stdin.destroy();
  }
}
