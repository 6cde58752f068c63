import { Playback } from "@tartaria/session";
import type { Io } from "./io.js";
import { interrupted } from "./stops.js";

const CTRL_C = "\x03";
/** How long a usual move lingers on a page. `--pace` gives that time for a terminal. */
const MOVE_MS = 900;

/** Something that has been printed. */
interface Step {
  /** How long it would linger on a page. */
  readonly ms: number;
  /** Whether Space skips to it. */
  readonly opensScene?: boolean;
}

/** A playback at a terminal, with its keys: Space skips to the next scene, and any other key to the end. */
export class Pacer {
  /** Whether there are pauses that a key can skip. */
  readonly skippable: boolean;
  private readonly io: Io;
  private readonly playback: Playback<Step>;

  constructor(io: Io, pace: number) {
    this.io = io;
    this.skippable = pace > 0 && io.interactive;
    this.playback = new Playback<Step>(({ ms }) => ms, [], { speed: MOVE_MS / pace });
  }

  /** Brings the pauses back after a skip, as when a player has moved. */
  resume(): void {
    this.playback.resume();
  }

  /** Pauses on a step. Rejects with `interrupted`. */
  async wait(step: Step): Promise<void> {
    const { io, playback } = this;
    const pause = io.hurried ? undefined : playback.stay(step);
    if (!pause) return;
    let onKey: (key: Buffer) => void = () => {};
    const stopped = new Promise<never>((_, reject) => {
      onKey = (key) => {
        if (key.includes(CTRL_C)) reject(interrupted());
        else playback.skip(({ opensScene = false }) => opensScene && String(key) === " ");
      };
    });
    const keyboard = io.interactive ? process.stdin : undefined;
    keyboard?.setRawMode(true).on("data", onKey).resume();
    try {
      await io.signals.interruptibly(Promise.race([pause, stopped]));
    } catch (error) {
      playback.pause();
      throw error;
    } finally {
      keyboard?.off("data", onKey).pause().setRawMode(false);
    }
  }
}
