// The one place where the command hears signals.

import { constants } from "node:os";
import { isatty } from "node:tty";
import { runInNewContext } from "node:vm";
import { fieldsOf } from "@tartaria/core";
import { interrupted } from "./stops.js";

/** Besides Ctrl-C: `kill`, a closed terminal, and Ctrl-\. Unguarded, they end the process at once. */
const ALSO_GUARDED = ["SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The longest that a busy loop should keep a signal waiting. */
const TIME_SLICE_MS = 50;

/** Turns a signal into an orderly stop for work that asks for one, and into an exit otherwise. */
export class Signals {
  private readonly stopper = new AbortController();
  private guards = 0;
  private lastHeard = Date.now();
  private hadTerminal = false;
  private caught: NodeJS.Signals | undefined;

  constructor() {
    process.on("SIGINT", this.hear);
  }

  /** Aborts, with the error `interrupted`, when a signal comes during guarded work. */
  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** Whether a busy loop has run for long enough that it should wait for {@link hearNow}. */
  get due(): boolean {
    return Math.abs(Date.now() - this.lastHeard) >= TIME_SLICE_MS;
  }

  /** Lets the event loop run, which is the only time that a signal is heard. */
  async hearNow(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    this.lastHeard = Date.now();
  }

  /** Makes one long call that has nothing to save, and that Ctrl-C cuts short with `interrupted`. */
  async breakable<Value>(work: () => Value): Promise<Awaited<Value>> {
    // Node sets its listeners aside for the call, and would lose a signal that is waiting.
    await this.hearNow();
    this.signal.throwIfAborted();
    try {
      const options = { breakOnSigint: true, displayErrors: false };
      return await runInNewContext("work()", { work }, options);
    } catch (error) {
      if (fieldsOf(error).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      this.hear("SIGINT");
      throw interrupted();
    }
  }

  /** Takes the closing of the terminal for SIGHUP, which the input's end often comes before. */
  watchTerminal(): void {
    this.hadTerminal = true;
    const check = (): void => {
      if (this.lostTerminal) this.hear("SIGHUP");
    };
    process.stdin.prependListener("end", check).prependListener("error", check);
  }

  /** Lets some work finish, however many signals come. It is for the work to heed {@link signal}. */
  async guard<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.guards++ === 0) for (const name of ALSO_GUARDED) process.on(name, this.hear);
    try {
      return await work();
    } finally {
      if (--this.guards === 0) for (const name of ALSO_GUARDED) process.off(name, this.hear);
    }
  }

  /** Waits so that a signal rejects with `interrupted`, which lets the caller save and tidy up. */
  interruptibly<Value>(wait: Promise<Value>, alsoStoppedBy?: AbortSignal): Promise<Value> {
    const signal = alsoStoppedBy ? AbortSignal.any([this.signal, alsoStoppedBy]) : this.signal;
    const race = (): Promise<Value> =>
      new Promise((resolve, reject) => {
        const stop = (): void => reject(signal.reason);
        if (signal.aborted) stop();
        signal.addEventListener("abort", stop);
        wait.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
      });
    return this.guard(race);
  }

  /** If a signal came, ends the process now, without waiting for a reader to take its last output. */
  exitIfCaught(): void {
    if (this.lostTerminal) this.caught = "SIGHUP";
    if (!this.caught) return;
    // An ordinary exit restores the terminal's settings, and Node aborts if the terminal has gone.
    if (this.caught === "SIGHUP" && process.platform !== "win32") {
      process.off("SIGHUP", this.hear).kill(process.pid, "SIGHUP");
    }
    process.exit(128 + constants.signals[this.caught]);
  }

  private get lostTerminal(): boolean {
    return this.hadTerminal && !isatty(process.stdin.fd);
  }

  private readonly hear = (name: NodeJS.Signals): void => {
    // A prompt that ends resets the terminal's mode. With no terminal that throws, before the game is saved.
    if (this.lostTerminal) process.stdin.setRawMode = () => process.stdin;
    this.caught ??= name;
    if (this.guards === 0) this.exitIfCaught();
    this.stopper.abort(interrupted());
  };
}
