import { isObject } from "@tartaria/core/engine";
import type { Signals } from "@tartaria/terminal/signals";
import { Child } from "./child.js";
import { ended, type Fault, flood, garbled, illegal, late, missing, unasked } from "./faults.js";
import { couldNotRun } from "./not-found.js";
import { turnLine } from "./turn-line.js";

/** The time that a program has for a move, unless `--move-time` says otherwise. */
export const USUAL_MOVE_MS = 1000;

/** The time that it has to start and answer `hello`, unless `--start-time` says otherwise. */
export const USUAL_START_MS = 10_000;

const LONGEST_ANSWER_KB = 64;
const STDERR_KEPT = 300;

interface Question {
  readonly resolve: (line: string) => void;
  readonly reject: (reason: unknown) => void;
}

/** One process that speaks the bot protocol. Its first {@link Fault} ends it, and rejects every question from then on. */
export class BotProcess {
  /** Whether it has answered `hello`. */
  hasGreeted = false;
  private readonly child: Child;
  private readonly signal: AbortSignal;
  private question: Question | undefined;
  private fault: Fault | undefined;
  private turns = 0;
  /** What it has written of a line so far, and how much in all since it was last asked. */
  private partial = "";
  private written = 0;
  private stderr = "";

  constructor(command: string, signals: Signals, onStderr: (text: string) => void) {
    signals.signal.throwIfAborted();
    this.signal = signals.signal;
    this.child = new Child(command, signals);
    this.child.process.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    this.child.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      onStderr(text);
    });
    void this.child.ended.then((how) => {
      if (!this.hasGreeted && couldNotRun(command, how, this.stderr)) {
        // cmd.exe breaks its one sentence over two lines.
        return void this.fail(missing(this.stderr.trim().replace(/\s+/g, " ")));
      }
      const lastWords = this.stderr.trim().split("\n").at(-1) ?? "";
      // Node signs off a crash with its version, which tells nothing.
      this.fail(ended(how, /^Node\.js v/.test(lastWords) ? "" : lastWords));
    });
  }

  /** Says `hello`, and resolves to the name that it gives. */
  async greet(game: string, ms: number): Promise<string> {
    const hello = JSON.stringify({ type: "hello", protocol: 1, game });
    const line = await this.ask(`${hello}\n`, "hello", ms);
    const { name } = parseObject(line);
    if (typeof name !== "string") throw this.fail(garbled(line, '{"name":"…"}'));
    this.hasGreeted = true;
    return name;
  }

  /** Puts a turn to it, and resolves to the action that it chooses. */
  async choose<Action>(view: object, legal: readonly Action[], ms: number): Promise<Action> {
    const id = ++this.turns;
    const line = await this.ask(turnLine(id, view, legal, ms), "turn", ms);
    const { id: answered, choice } = parseObject(line);
    if (answered !== id) throw this.fail(garbled(line, `{"id":${id},"choice":…}`));
    const action = typeof choice === "number" ? legal[choice] : undefined;
    if (action === undefined) throw this.fail(illegal(choice, legal.length));
    return action;
  }

  /** Sends a message that needs no answer. */
  tell(message: object): void {
    this.child.process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Ends its input, and waits until it is gone. Resolves to whether it went by itself. */
  stop(): Promise<boolean> {
    return this.child.dismiss();
  }

  private ask(message: string, type: "hello" | "turn", ms: number): Promise<string> {
    this.signal.throwIfAborted();
    if (this.fault) throw this.fault;
    return new Promise((resolve, reject) => {
      // If this process was the busy one, the answer may be waiting unread. It is given that chance.
      const timer = setTimeout(() => {
        setImmediate(() => this.question === question && this.fail(late(type, ms)));
      }, ms);
      const settling =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          clearTimeout(timer);
          this.question = undefined;
          settle(value);
        };
      const question = { resolve: settling(resolve), reject: settling(reject) };
      this.question = question;
      this.written = 0;
      this.child.process.stdin.write(message);
    });
  }

  private read(text: string): void {
    if (this.fault) return;
    const lines = (this.partial + text).split("\n");
    this.partial = lines.pop() ?? "";
    this.written += text.length;
    for (const line of lines.map((line) => line.trim()).filter(Boolean)) {
      if (!this.question) return void this.fail(unasked(line));
      this.question.resolve(line);
    }
    if (this.written > LONGEST_ANSWER_KB * 1024) this.fail(flood(LONGEST_ANSWER_KB));
  }

  private fail(fault: Fault): Fault {
    this.fault ??= fault;
    this.child.kill();
    // A process that a signal to this one has ended is not to blame.
    this.question?.reject(this.signal.aborted ? this.signal.reason : this.fault);
    return fault;
  }
}

function parseObject(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}
