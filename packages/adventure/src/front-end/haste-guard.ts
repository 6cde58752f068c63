import { TICKS_PER_SECOND } from "../units.js";

const LULL_TICKS = 0.7 * TICKS_PER_SECOND;

/**
 * Keeps a player who is drumming on the action key from taking a choice unseen. A timer from when
 * the choice appears would not do, since the drumming goes on. So a press may choose only after a
 * lull in the presses, or after another key, such as one that moves the cursor.
 */
export class HasteGuard {
  private quietTicks = LULL_TICKS;

  /** Time passes, whether or not the game is paused. */
  tick(ticks = 1): void {
    this.quietTicks += ticks;
  }

  /** Takes note of a press of the action key. Returns whether it may choose something. */
  press(): boolean {
    const isDeliberate = this.quietTicks >= LULL_TICKS;
    this.quietTicks = 0;
    return isDeliberate;
  }

  /** The player has shown that they are looking, so their next press may choose. */
  relax(): void {
    this.quietTicks = LULL_TICKS;
  }
}
