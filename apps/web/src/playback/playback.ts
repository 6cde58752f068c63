import { batch, computed, signal } from "@preact/signals";
import { readStored, store } from "../shell/storage.js";

/** How long an event stays on screen at normal speed, in ms. With 0 it shows with the one before. */
export type Linger<Event> = (event: Event) => number;

const SPEEDS = [1, 2, 4, 0.5];

/** How fast every game is shown. */
export const speed = signal(SPEEDS.find((known) => known === readStored("speed")) ?? 1);

/** Takes the next speed, and remembers it. */
export function changeSpeed(): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
  store("speed", speed.value);
}

/** Shows a game's events one at a time. A step is an event that lingers, with any after it that do not. */
export class Playback<Event> {
  readonly events = signal<readonly Event[]>([]);
  /** How many of them are on screen. */
  readonly shown = signal(0);
  readonly paused = signal(false);
  /** Whether all has been shown, and the game is over or waits for a person here. */
  readonly atRest = computed(
    () => this.shown.value === this.events.value.length && !this.expectsMore.value,
  );
  private readonly linger: Linger<Event>;
  private readonly expectsMore = signal(false);
  /** The steps to be shown without a wait. Above 0, it has run out of events and wants the next. */
  private stepsDue = 0;
  private running = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private onNeed: (() => void) | undefined;

  constructor(linger: Linger<Event>, events: readonly Event[], shown = 1) {
    this.linger = linger;
    this.events.value = events;
    this.shown.value = Math.min(shown, events.length);
  }

  /** Plays on until the returned function is called. */
  run(): () => void {
    this.running = true;
    this.advance(0);
    return () => {
      this.running = false;
      this.advance(0);
    };
  }

  /** Takes the next events, to be shown in their turn. */
  add(events: readonly Event[]): void {
    batch(() => {
      this.events.value = [...this.events.peek(), ...events];
      this.carryOn();
    });
  }

  /** Says whether more events will come without anyone here doing anything. */
  expectMore(expected: boolean): void {
    batch(() => {
      this.expectsMore.value = expected;
      this.carryOn();
    });
  }

  /** Resolves once all has been shown and more is wanted, so that bots keep to the pace of the screen. */
  untilNeeded(): Promise<void> {
    if (this.stepsDue > 0) return Promise.resolve();
    return new Promise((resolve) => {
      this.onNeed = resolve;
    });
  }

  /** Plays on, and shows the next step as soon as there is one. */
  resume(): void {
    this.paused.value = false;
    this.advance(1);
  }

  pause(): void {
    this.paused.value = true;
    this.advance(0);
  }

  togglePause(): void {
    if (this.paused.value) this.resume();
    else this.pause();
  }

  step(): void {
    this.paused.value = true;
    this.advance(this.stepsDue + 1);
  }

  back(): void {
    const current = this.lastLingering(this.shown.value);
    this.seek(this.lastLingering(current) + 1);
  }

  /** Pauses with so many events on screen. */
  seek(count: number): void {
    this.shown.value = Math.max(1, Math.min(count, this.events.value.length));
    this.pause();
  }

  /** Goes straight to the end, or to a person's next choice. */
  skip(): void {
    this.advance(Infinity);
  }

  // After news from the game. A step that is on screen keeps the rest of its time.
  private carryOn(): void {
    if (this.timer === undefined) this.advance(this.stepsDue);
    else this.reveal();
  }

  // Shows so many steps at once, and then waits for more events or for the time of the next.
  private advance(steps: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.stepsDue = steps;
    this.reveal();
    if (this.running && this.stepsDue > 0 && this.expectsMore.peek()) return this.onNeed?.();
    this.stepsDue = 0;
    if (!this.running || this.paused.peek() || this.atRest.peek()) return;
    const current = this.events.peek()[this.lastLingering(this.shown.peek())];
    const wait = current === undefined ? 0 : this.linger(current) / speed.peek();
    this.timer = setTimeout(() => this.advance(1), wait);
  }

  private reveal(): void {
    const events = this.events.peek();
    let shown = this.shown.peek();
    for (; shown < events.length; shown++) {
      if (this.linger(events[shown] as Event) === 0) continue;
      if (this.stepsDue === 0) break;
      this.stepsDue--;
    }
    this.shown.value = shown;
  }

  private lastLingering(before: number): number {
    return this.events
      .peek()
      .findLastIndex((event, index) => index < before && this.linger(event) > 0);
  }
}
