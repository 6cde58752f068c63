import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import type { Signals } from "@tartaria/terminal/signals";

const IS_WINDOWS = process.platform === "win32";

/** How long a process has to end by itself, once its input has. */
const GRACE_MS = 1000;

/** A shell command in a process group of its own, so that all that it starts can be ended with it. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves to its exit code, its signal or the error of its start, once its last output has been read. */
  readonly ended: Promise<number | string>;
  private isGone = false;

  constructor(command: string, signals: Signals) {
    const { promise, resolve } = deferred<number | string>();
    this.ended = promise;
    // While it lives, a signal cannot end this process before that one.
    void signals.guard(() => promise);
    this.process = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    signals.signal.addEventListener("abort", this.kill);
    process.on("exit", this.kill);
    const finish = (how: number | string): void => {
      signals.signal.removeEventListener("abort", this.kill);
      process.off("exit", this.kill);
      resolve(how);
    };
    this.process
      .on("error", (error) => finish(error.message))
      .on("close", (code, signal) => finish(code ?? String(signal)))
      .on("exit", () => {
        this.kill();
        this.isGone = true;
        // A process that has left the group could hold the pipes open for ever.
        setTimeout(() => this.closePipes(), GRACE_MS).unref();
      });
    // Writing to one that has died fails, and its death is told by `ended`.
    this.process.stdin.on("error", () => {});
  }

  /** Ends its input, and kills it if it lingers. Resolves to whether it ended by itself. */
  async dismiss(): Promise<boolean> {
    let lingered = false;
    const timer = setTimeout(() => {
      lingered = true;
      this.kill();
    }, GRACE_MS);
    this.process.stdin.end();
    await this.ended;
    clearTimeout(timer);
    return !lingered;
  }

  /** Ends it at once, with whatever it has started. */
  readonly kill = (): void => {
    const { pid } = this.process;
    if (pid === undefined || this.isGone) return;
    if (IS_WINDOWS) return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // Nobody is left in the group.
    }
  };

  private closePipes(): void {
    this.process.stdout.destroy();
    this.process.stderr.destroy();
  }
}

function deferred<Value>(): { promise: Promise<Value>; resolve: (value: Value) => void } {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
