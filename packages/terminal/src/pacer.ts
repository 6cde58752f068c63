import type { Io } from "./io.js";
import { interrupted } from "./stops.js";

const CTRL_C = "\x03";

/** Spaces out a game at a terminal. Space skips to the next scene, and any other key to the end. */
export class Pacer {
  private readonly io: Io;
  private readonly pace: number;
  private skipping: "scene" | "all" | undefined;

  /** @param pace - Milliseconds to a beat. */
  constructor(io: Io, pace: number) {
    this.io = io;
    this.pace = io.terminal ? pace : 0;
  }

  /** Whether there are pauses that a key can skip. */
  get skippable(): boolean {
    return this.pace > 0 && this.io.interactive;
  }

  /** Marks the place that Space skips to. */
  startScene(): void {
    if (this.skipping === "scene") this.skipping = undefined;
  }

  /** Brings the pauses back after a skip, as when a player has moved. */
  resume(): void {
    this.skipping = undefined;
  }

  /** Pauses. Rejects with `interrupted`. */
  async wait(beats = 1): Promise<void> {
    if (this.pace === 0 || this.skipping || this.io.hurried) return;
    const key = await this.keyWithin(beats * this.pace);
    if (key?.includes(CTRL_C)) throw interrupted();
    if (key !== undefined) this.skipping = key === " " ? "scene" : "all";
  }

  private async keyWithin(milliseconds: number): Promise<string | undefined> {
    const keyboard = this.io.interactive ? process.stdin : undefined;
    let finish: (key?: Buffer) => void = () => {};
    const pressed = new Promise<Buffer | undefined>((resolve) => {
      finish = resolve;
    });
    const timer = setTimeout(finish, milliseconds);
    keyboard?.setRawMode(true).on("data", finish).resume();
    try {
      return (await this.io.signals.interruptibly(pressed))?.toString();
    } finally {
      clearTimeout(timer);
      keyboard?.off("data", finish).pause().setRawMode(false);
    }
  }
}
