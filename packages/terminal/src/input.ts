import { readLines } from "./lines.js";
import type { Signals } from "./signals.js";
import { inputEnded, interrupted } from "./stops.js";

/** The one reader of answers from stdin, so that no line falls between two questions. */
export class Input {
  /** Aborts when the question being asked no longer wants an answer. */
  withdrawal: AbortSignal | undefined;
  private piped: AsyncIterator<string> | undefined;
  private readonly typedAhead: string[] = [];
  /** The read of a question that was withdrawn. Its line answers the next. */
  private reading: Promise<IteratorResult<string>> | undefined;
  private unfinished = "";
  private readonly signals: Signals;

  constructor(signals: Signals) {
    this.signals = signals;
  }

  /** Asks questions that a signal can withdraw, as when a move's time runs out. They then reject with its reason. */
  async withdrawable<Value>(
    signal: AbortSignal,
    ask: () => Value | Promise<Value>,
  ): Promise<Value> {
    signal.throwIfAborted();
    this.withdrawal = signal;
    try {
      return await ask();
    } finally {
      this.withdrawal = undefined;
    }
  }

  /** Waits for an answer, unless the command is interrupted or the question is withdrawn. */
  async wait<Value>(answer: Promise<Value>): Promise<Value> {
    const value = await this.signals.interruptibly(answer, this.withdrawal);
    this.withdrawal?.throwIfAborted();
    return value;
  }

  /** The next line, with no prompt or editing. Rejects with `input-ended` or `interrupted`. */
  async line(): Promise<string> {
    this.piped ??= readLines(process.stdin);
    this.reading ??= this.piped.next();
    const next = await this.wait(this.reading);
    this.reading = undefined;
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
      await this.wait(answered);
    } catch (error) {
      process.stderr.write("\n");
      throw error;
    } finally {
      this.unfinished = editor.line;
      editor.close();
    }
    return this.typedAhead.shift() ?? "";
  }

  /** Lets the process end even though stdin is still open. */
  close(): void {
    if (this.piped) process.stdin.destroy();
  }
}
