import { computed, signal } from "@preact/signals";
import { notifyError } from "../shell/notices.js";
import { readStored, store } from "../shell/storage.js";

/** What a {@link Playback} needs to know of a game. */
export interface Script<Event> {
  /** How long an event stays on screen at normal speed, in ms. With 0 it shows with the one before. */
  linger(event: Event): number;
  /** Whether more events can be had now, without a person's choice. */
  hasMore?(): boolean;
  /** Those events. */
  more?(): Promise<readonly Event[]>;
}

const SPEEDS = [1, 2, 4, 0.5];

/** How fast every game is shown. */
export const speed = signal(SPEEDS.find((known) => known === readStored("speed")) ?? 1);

/** Takes the next speed, and remembers it. */
export function changeSpeed(): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
  store("speed", speed.value);
}

/** Shows a game's events one at a time. The engine may be ahead of it, but never behind. */
export class Playback<Event> {
  readonly events = signal<readonly Event[]>([]);
  /** How many of them are on screen. */
  readonly shown = signal(0);
  readonly paused = signal(false);
  /** Whether all has been shown, so that the game is over or waits for a person. */
  readonly atRest = computed(
    () => this.shown.value === this.events.value.length && !this.script.hasMore?.(),
  );
  private readonly script: Script<Event>;
  /** How many lingering events are to be shown without a wait. */
  private due = 0;
  private running = false;
  private busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(script: Script<Event>, events: readonly Event[], shown = 1) {
    this.script = script;
    this.events.value = events;
    this.shown.value = Math.min(shown, events.length);
  }

  /** Plays on, while the tab is in sight, until the returned function is called. */
  run(): () => void {
    this.running = true;
    const carryOn = (): void => void this.show(this.due);
    document.addEventListener("visibilitychange", carryOn);
    carryOn();
    return () => {
      document.removeEventListener("visibilitychange", carryOn);
      this.running = false;
      clearTimeout(this.timer);
    };
  }

  /** Shows the events of a person's move, the first at once. */
  add(events: readonly Event[]): void {
    this.events.value = [...this.events.value, ...events];
    this.paused.value = false;
    void this.show(1);
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    void this.show(this.paused.value ? 0 : 1);
  }

  step(): void {
    this.paused.value = true;
    void this.show(this.due + 1);
  }

  back(): void {
    const current = this.lastLingering(this.shown.value);
    this.seek(this.lastLingering(current) + 1);
  }

  /** Pauses with so many events on screen. */
  seek(count: number): void {
    this.paused.value = true;
    this.shown.value = Math.max(1, Math.min(count, this.events.value.length));
    void this.show(0);
  }

  /** Goes straight to the end, or to a person's next choice. */
  skip(): void {
    void this.show(Infinity);
  }

  private lastLingering(before: number): number {
    return this.events.value.findLastIndex(
      (event, index) => index < before && this.script.linger(event) > 0,
    );
  }

  private async show(count: number): Promise<void> {
    this.due = count;
    clearTimeout(this.timer);
    if (this.busy) return;
    this.busy = true;
    try {
      this.reveal();
      while (this.running && this.due > 0 && this.script.more && this.script.hasMore?.()) {
        const more = await this.script.more();
        this.events.value = [...this.events.value, ...more];
        this.reveal();
      }
    } catch (error) {
      this.paused.value = true;
      notifyError(error);
    }
    this.busy = false;
    this.due = 0;
    if (!this.running || document.hidden || this.paused.value || this.atRest.value) return;
    const current = this.events.value[this.lastLingering(this.shown.value)];
    const wait = current === undefined ? 0 : this.script.linger(current) / speed.value;
    this.timer = setTimeout(() => void this.show(1), wait);
  }

  private reveal(): void {
    const events = this.events.value;
    let shown = this.shown.value;
    for (let next = events[shown]; next !== undefined; next = events[++shown]) {
      if (this.script.linger(next) === 0) continue;
      if (this.due === 0) break;
      this.due--;
    }
    this.shown.value = shown;
  }
}
