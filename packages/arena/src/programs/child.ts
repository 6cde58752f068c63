import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

const IS_WINDOWS = process.platform === "win32";

/** How long a process has to end by itself, once its input has. */
const GRACE_MS = 1000;

/** The children that have not ended. There may be hundreds, so they share one listener for this process's exit. */
const living = new Set<Child>();

function killAll(): void {
  for (const child of living) child.kill();
}

/** A shell command in a process group of its own, so that all that it starts can be ended with it. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves to its exit code, its signal or the error of its start, once its last output has been read. */
  readonly ended: Promise<number | string>;
  private isGone = false;

  /** @param signal - Kills it. */
  constructor(command: string, signal: AbortSignal) {
    this.process = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    signal.addEventListener("abort", this.kill);
    if (living.add(this).size === 1) process.on("exit", killAll);
    this.ended = new Promise<number | string>((resolve) => {
      this.process.on("error", (error) => resolve(error.message));
      this.process.on("close", (code, killedBy) => resolve(code ?? String(killedBy)));
    }).finally(() => {
      signal.removeEventListener("abort", this.kill);
      living.delete(this);
      if (living.size === 0) process.off("exit", killAll);
    });
    this.process.on("exit", () => {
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
