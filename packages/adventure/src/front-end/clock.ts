import { TICKS_PER_SECOND } from "../units.js";

/** After a stall the game goes on from where it was, and does not rush to catch up. */
const MOST_TICKS = 8;

/** Turns the times of frames into ticks, so that the game has one speed on every screen. */
export class Clock {
  private last: number | undefined;
  private owed = 0;

  /** How many ticks are due at a frame's time, in milliseconds. */
  ticksAt(now: number): number {
    const passed = Math.min(MOST_TICKS, ((now - (this.last ?? now)) * TICKS_PER_SECOND) / 1000);
    this.last = now;
    this.owed += passed;
    // Frames come a little early or late. Keeping to their usual ticks spares a 60 Hz screen a stutter.
    const usual = Math.round(passed);
    const ticks = Math.abs(this.owed - usual) < 0.9 ? usual : Math.max(0, Math.round(this.owed));
    this.owed -= ticks;
    return ticks;
  }
}
