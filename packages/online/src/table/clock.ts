/** The most that a deadline waits for screens to show what came before. */
const LONGEST_SHOW_MS = 30_000;
/** After an outage, the time for clients to find their way back. */
const RECONNECTION_MS = 5000;

/** A table's clock. It reads only the times in the log, so every server finds the same deadline. */
export class Clock {
  /** When the log last set it going. */
  setAt = 0;
  private readonly seconds: number | null;
  /** When the mover's own time begins. */
  private startsAt = 0;

  constructor(seconds: number | null) {
    this.seconds = seconds;
  }

  /** When the mover's time runs out, or null at a table with no clock. */
  get deadline(): number | null {
    return this.seconds === null ? null : this.startsAt + 1000 * this.seconds;
  }

  /**
   * Starts the next mover's time, once screens have had theirs to show an action.
   *
   * @param caughtUp - Whether all before the action has been shown, as when a person made it.
   */
  afterAction(time: number, showMs: number, caughtUp: boolean): void {
    const shownFrom = caughtUp ? time : Math.max(time, this.startsAt);
    this.startsAt = Math.min(shownFrom + showMs, time + LONGEST_SHOW_MS);
    this.setAt = time;
  }

  /** Gives the mover their whole time again. */
  restart(time: number): void {
    this.startsAt = Math.max(this.startsAt, time + RECONNECTION_MS);
    this.setAt = time;
  }
}
