import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";

/** How long an event stays on screen at normal speed, in ms. With 0 it shows with the one before. */
export type Linger<Event> = (event: Event) => number;

/** How a playback opens. */
export interface PlaybackOptions {
  /** How many events are on screen at first; by default those up to the first that lingers. */
  readonly shown?: number;
  /** Whether it opens paused. */
  readonly paused?: boolean;
  /** How many times faster than normal it goes. With `Infinity` nothing lingers. */
  readonly speed?: number;
}

/** Shows a game's events one at a time. A step is an event that lingers, with any after it that do not. */
export class Playback<Event> {
  /** All that it has been given. */
  readonly events = signal<readonly Event[]>([]);
  /** How many of them are on screen. */
  readonly shown = signal(0);
  /** Whether it waits to be stepped or resumed. */
  readonly paused = signal(false);
  /** How many times faster than normal it goes. A change holds from the next step. */
  readonly speed = signal(1);
  /** Whether all has been shown, and the game is over or waits for a person here. */
  readonly atRest = computed(
    () => this.shown.value === this.events.value.length && !this.expectsMore.value,
  );
  private readonly linger: Linger<Event>;
  private readonly expectsMore = signal(false);
  /** The steps to be shown without a wait. Above 0, it has run out of events and wants the next. */
  private stepsDue = 0;
  private endsSkip: ((event: Event) => boolean) | undefined;
  private running = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private onNeed: (() => void) | undefined;

  constructor(
    linger: Linger<Event>,
    events: readonly Event[] = [],
    { shown, paused = false, speed = 1 }: PlaybackOptions = {},
  ) {
    const firstStep = events.findIndex((event) => linger(event) > 0) + 1;
    this.linger = linger;
    this.events.value = events;
    this.shown.value = Math.min(shown ?? (firstStep || events.length), events.length);
    this.paused.value = paused;
    this.speed.value = speed;
  }

  /** The state that the events on screen make, such as a table's. Going forward, it folds only the new ones. */
  fold<State>(fold: (events: readonly Event[], before?: State) => State): ReadonlySignal<State> {
    let [count, state] = [0, fold([])];
    return computed(() => {
      const [events, shown] = [this.events.peek(), this.shown.value];
      state =
        shown < count ? fold(events.slice(0, shown)) : fold(events.slice(count, shown), state);
      count = shown;
      return state;
    });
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

  /**
   * Takes the place of `run` and `add` for a screen that prints, and so needs no past event kept. Call
   * it with each event once that is printed, and wait for the promise if there is one.
   */
  stay(event: Event): Promise<void> | undefined {
    if (this.speed.peek() === Infinity) return undefined;
    this.running = true;
    batch(() => {
      [this.events.value, this.shown.value, this.expectsMore.value] = [[event], 0, true];
      this.advance(Math.max(1, this.stepsDue));
    });
    return this.stepsDue > 0 ? undefined : this.untilNeeded();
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

  /** Stops on the step that is on screen. */
  pause(): void {
    this.paused.value = true;
    this.advance(0);
  }

  /** Pauses, or resumes. */
  togglePause(): void {
    if (this.paused.value) this.resume();
    else this.pause();
  }

  /** Shows one more step, and pauses. */
  step(): void {
    this.paused.value = true;
    this.advance(this.stepsDue + 1);
  }

  /** Shows one step less, and pauses. */
  back(): void {
    const current = this.lastLingering(this.shown.value);
    this.seek(this.lastLingering(current) + 1);
  }

  /** Pauses with so many events on screen. */
  seek(count: number): void {
    this.shown.value = Math.max(1, Math.min(count, this.events.value.length));
    this.pause();
  }

  /** Goes straight to the end, or to a person's next choice, or to the first event that `until` picks. */
  skip(until?: (event: Event) => boolean): void {
    this.endsSkip = until;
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
    const wait = current === undefined ? 0 : this.linger(current) / this.speed.peek();
    this.timer = setTimeout(() => this.advance(1), wait);
  }

  private reveal(): void {
    const events = this.events.peek();
    let shown = this.shown.peek();
    for (; shown < events.length; shown++) {
      const event = events[shown] as Event;
      if (this.stepsDue === Infinity && this.endsSkip?.(event)) this.stepsDue = 1;
      if (this.linger(event) === 0) continue;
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
