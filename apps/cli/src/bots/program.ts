import { TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { interrupted } from "@tartaria/terminal/stops";
import { BotProcess, USUAL_MOVE_MS, USUAL_START_MS } from "./bot-process.js";
import { Fault } from "./faults.js";
import type { AnyBot } from "./plugged.js";
import { relayStderr } from "./stderr.js";

/** The flags that time a program. */
export interface TimeFlags {
  readonly moveTime?: number;
  readonly startTime?: number;
}

/** A program that has failed this many starts, and never said hello, is not started again. */
const MOST_FAILED_STARTS = 3;

/** A bot that `--program` names. It has a process for each seat that it plays, and starts one anew after a fault. */
export class Program {
  /** The first thing that it did wrong. */
  firstFault: Fault | undefined;
  private readonly io: Io;
  private readonly name: string;
  private readonly command: string;
  private readonly times: TimeFlags;
  private readonly onStderr: (text: string) => void;
  /** Every process that has not been seen to end. */
  private readonly running = new Set<BotProcess>();
  private failedStarts = 0;
  private hasGreeted = false;
  private isClosed = false;

  constructor(io: Io, name: string, command: string, times: TimeFlags) {
    this.io = io;
    this.name = name;
    this.command = command;
    this.times = times;
    this.onStderr = relayStderr(io, name);
  }

  /** A bot for one game at a time. It rejects with a {@link Fault}, or with `program-missing`. */
  bot(game: string): AnyBot {
    const { moveTime = USUAL_MOVE_MS, startTime = USUAL_START_MS } = this.times;
    // A process keeps to its seat, so that it never meets a deal again from another side.
    const bySeat = new Map<number, BotProcess>();
    return async (view, legal) => {
      const process = bySeat.get(view.seat) ?? this.start();
      bySeat.set(view.seat, process);
      try {
        if (!process.hasGreeted) await process.greet(game, startTime);
        this.hasGreeted = true;
        return await process.choose(view, legal, moveTime);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        bySeat.delete(view.seat);
        await this.stop(process);
        throw this.blame(error);
      }
    };
  }

  /** Ends its processes, and waits until they are gone. The bots that it has given must not be asked again. */
  async stopAll(): Promise<void> {
    await Promise.all([...this.running].map((process) => this.stop(process)));
  }

  /** Ends it for good. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stopAll();
  }

  private start(): BotProcess {
    if (this.isClosed) throw interrupted();
    if (!this.hasGreeted && this.failedStarts >= MOST_FAILED_STARTS) throw this.firstFault;
    const process = new BotProcess(this.command, this.io.signals, this.onStderr);
    this.running.add(process);
    return process;
  }

  private async stop(process: BotProcess): Promise<void> {
    await process.stop();
    this.running.delete(process);
  }

  private blame(fault: Fault): TartariaError {
    const { name } = this;
    const { en, es } = fault.summary;
    if (fault.kind === "missing" && !this.hasGreeted) {
      const summary = { en: `--program ${name}: ${en}`, es: `--program ${name}: ${es}` };
      return new TartariaError("program-missing", summary);
    }
    if (!this.hasGreeted) this.failedStarts++;
    if (!this.firstFault && !this.isClosed) {
      this.io.warn({ en: `${name} failed: ${en}`, es: `${name} ha fallado: ${es}` });
    }
    this.firstFault ??= fault;
    return fault;
  }
}
