import {
  type Encoder,
  fieldsOf,
  type GameDefinition,
  type Turn,
  type TurnGame,
} from "@tartaria/core";
import { Child } from "./child.js";
import {
  ended,
  type Fault,
  flood,
  garbled,
  illegal,
  illegalNumber,
  late,
  missing,
  noObservations,
  unasked,
} from "./faults.js";
import { couldNotRun } from "./not-found.js";

/** How a program's processes are run. */
export interface ProcessOptions {
  /** The milliseconds that it has for a move; by default 1,000. */
  readonly moveTime?: number;
  /** The milliseconds that it has to start and answer `hello`; by default 10,000. */
  readonly startTime?: number;
  /** Stops everything at once. What was under way rejects with its reason. */
  readonly signal?: AbortSignal;
}

const USUAL_MOVE_MS = 1000;
const USUAL_START_MS = 10_000;
const LONGEST_ANSWER_KB = 64;
const STDERR_KEPT = 300;

/** A message that needs an answer. */
type Message = { readonly type: "hello" | "turn" } & Record<string, unknown>;

interface Question {
  readonly resolve: (line: string) => void;
  readonly reject: (reason: unknown) => void;
}

/** One process that speaks the bot protocol. Its first {@link Fault} ends it, and rejects every question from then on. */
export class BotProcess {
  /** Whether it has answered `hello`. */
  hasGreeted = false;
  /** The milliseconds that it has for a move. */
  readonly moveTime: number;
  private readonly startTime: number;
  private readonly child: Child;
  private readonly signal: AbortSignal;
  private question: Question | undefined;
  private fault: Fault | undefined;
  /** Present if it has asked for observations. */
  private encode: Encoder<TurnGame> | undefined;
  private turns = 0;
  /** What it has written of a line so far, and how much in all since it was last asked. */
  private partial = "";
  private written = 0;
  private stderr = "";

  constructor(command: string, options: ProcessOptions, onStderr?: (text: string) => void) {
    this.moveTime = options.moveTime ?? USUAL_MOVE_MS;
    this.startTime = options.startTime ?? USUAL_START_MS;
    this.signal = options.signal ?? new AbortController().signal;
    this.signal.throwIfAborted();
    this.child = new Child(command, this.signal);
    this.child.process.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    this.child.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      onStderr?.(text);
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
  async greet(game: Pick<GameDefinition<TurnGame>, "name" | "loadEncoder">): Promise<string> {
    const line = await this.ask({ type: "hello", protocol: 1, game: game.name }, this.startTime);
    const { name, observation } = parseObject(line);
    if (typeof name !== "string") throw this.fail(garbled(line, '{"name":"…"}'));
    if (observation === true) {
      if (!game.loadEncoder) throw this.fail(noObservations(game.name));
      this.encode = await game.loadEncoder();
    }
    this.hasGreeted = true;
    return name;
  }

  /** Puts a turn to it, and resolves to the action that it chooses. */
  async choose(turn: Turn<TurnGame>): Promise<unknown> {
    const { view, legal } = turn;
    const [id, ms, numbers] = [++this.turns, this.moveTime, this.encode?.(turn)];
    const line = await this.ask({ type: "turn", id, view, legal, ms, ...numbers }, ms);
    const { id: answered, choice, action } = parseObject(line);
    if (answered !== id) throw this.fail(garbled(line, `{"id":${id},"choice":…}`));
    if (numbers && choice === undefined) {
      const numbered = legal[numbers.actions.indexOf(action as number)];
      if (numbered === undefined) throw this.fail(illegalNumber(action, numbers.actions));
      return numbered;
    }
    const chosen = typeof choice === "number" ? legal[choice] : undefined;
    if (chosen === undefined) throw this.fail(illegal(choice, legal.length));
    return chosen;
  }

  /** Sends a message that needs no answer. */
  tell(message: object): void {
    this.child.process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Ends its input, and waits until it is gone. Resolves to whether it went by itself. */
  stop(): Promise<boolean> {
    return this.child.dismiss();
  }

  private ask(message: Message, ms: number): Promise<string> {
    this.signal.throwIfAborted();
    if (this.fault) throw this.fault;
    return new Promise((resolve, reject) => {
      // If this process was the busy one, the answer may be waiting unread. It is given that chance.
      const timer = setTimeout(() => {
        setImmediate(() => this.question === question && this.fail(late(message.type, ms)));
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
      this.tell(message);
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
    return fieldsOf(JSON.parse(line));
  } catch {
    return {};
  }
}
