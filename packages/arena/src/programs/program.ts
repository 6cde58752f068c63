import { type BotOf, type GameDefinition, TartariaError, type TurnGame } from "@tartaria/core";
import { BotProcess, type ProcessOptions } from "./bot-process.js";
import { Fault } from "./faults.js";

/** How programs are run, and who hears of them. */
export interface ProgramOptions extends ProcessOptions {
  /** Hears what a program writes on stderr. */
  readonly onStderr?: (name: string, text: string) => void;
  /** Hears of the first thing that each program does wrong. */
  readonly onFault?: (name: string, fault: Fault) => void;
}

/** A program that has failed this many starts, and never said hello, is not started again. */
const MOST_FAILED_STARTS = 3;

/** A bot that is a shell command. It has a process for each seat that it plays, and starts one anew after a fault. */
export class Program {
  /** The first thing that it did wrong. */
  firstFault: Fault | undefined;
  private readonly name: string;
  private readonly command: string;
  private readonly options: ProgramOptions;
  /** Every process that has not been seen to end, with the signal of the bot that it plays for. */
  private readonly running = new Map<BotProcess, AbortSignal>();
  private failedStarts = 0;
  private hasGreeted = false;

  constructor(name: string, command: string, options: ProgramOptions) {
    this.name = name;
    this.command = command;
    this.options = options;
  }

  /**
   * A bot for one game at a time. It rejects with a {@link Fault}, or with `program-missing`.
   *
   * @param dismissed - Once this aborts, the bot starts no process, and {@link sweep} ends those that it has.
   */
  bot(game: GameDefinition, dismissed: AbortSignal): BotOf<TurnGame> {
    // A process keeps to its seat, so that it never meets a deal again from another side.
    const bySeat = new Map<number, BotProcess>();
    return async (view, legal, _random, seat) => {
      dismissed.throwIfAborted();
      const process = bySeat.get(seat) ?? this.start(dismissed);
      bySeat.set(seat, process);
      try {
        if (!process.hasGreeted) await process.greet(game);
        this.hasGreeted = true;
        return await process.choose({ seat, view, legal });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        bySeat.delete(seat);
        await this.stop(process);
        dismissed.throwIfAborted();
        throw this.blame(error);
      }
    };
  }

  /** Ends the processes of the bots that have been dismissed, and waits until they are gone. */
  async sweep(): Promise<void> {
    const unwanted = [...this.running].filter(([, dismissed]) => dismissed.aborted);
    await Promise.all(unwanted.map(([process]) => this.stop(process)));
  }

  private start(dismissed: AbortSignal): BotProcess {
    const { name, command, options } = this;
    if (!this.hasGreeted && this.failedStarts >= MOST_FAILED_STARTS) throw this.firstFault;
    const process = new BotProcess(command, options, (text) => options.onStderr?.(name, text));
    this.running.set(process, dismissed);
    return process;
  }

  private async stop(process: BotProcess): Promise<void> {
    await process.stop();
    this.running.delete(process);
  }

  private blame(fault: Fault): TartariaError {
    const { name } = this;
    if (fault.kind === "missing" && !this.hasGreeted) {
      const { en, es } = fault.summary;
      return new TartariaError("program-missing", { en: `${name}: ${en}`, es: `${name}: ${es}` });
    }
    if (!this.hasGreeted) this.failedStarts++;
    if (!this.firstFault) this.options.onFault?.(name, fault);
    this.firstFault ??= fault;
    return fault;
  }
}
