import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 150;

/**
 * Notices a change to any of some files. It polls their paths, because the system's own watchers
 * lose a file that an editor saves by renaming another, and hear nothing on many shared drives.
 */
export class Watch {
  private readonly states = new Map<string, string>();

  /** Adds a file, which need not exist. Call it before reading the file, so that no change is missed. */
  readonly add = (file: string): void => {
    if (!this.states.has(file)) this.states.set(file, stateOf(file));
  };

  /** Waits until a file has changed and the saving is over. Resolves to false if it is stopped first. */
  async changed(signal: AbortSignal): Promise<boolean> {
    const files = [...this.states.keys()];
    const original = [...this.states.values()].join();
    for (let last = original; ; ) {
      await sleep(POLL_MS, undefined, { ref: false });
      if (signal.aborted) return false;
      const now = files.map(stateOf).join();
      if (now !== original && now === last) return true;
      last = now;
    }
  }
}

function stateOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "missing";
  }
}
