import { batch, signal } from "@preact/signals";
import { type Played, type Player, runMatch, type Turn } from "@tartaria/core";
import {
  type Event,
  foldEvents,
  type LegalAction,
  type Match,
  type TableEvent,
} from "@tartaria/domino";
import type { Advice, BotName } from "@tartaria/domino/bots";
import { startBotsThread } from "./bots-thread.js";
import type { Settings } from "./settings.js";

/** The person's seat. */
export const PERSON = 0;

/** A turn that waits for the person. */
export interface Asked extends Turn<Match> {
  readonly answer: (actions: readonly LegalAction[]) => void;
  readonly advise: () => Promise<Advice>;
}

/** How many moves' time each kind of event stays on the table. Any other shows with the one before. */
const BEATS: Partial<Record<TableEvent["type"], number>> = {
  "hand-started": 1,
  play: 1,
  pass: 1,
  exchange: 1,
  bonus: 1.5,
  withheld: 2,
  "hand-ended": 4,
};

/** A match against bots, shown at a pace that a person can follow. It can be stopped and run again. */
export class PacedMatch {
  readonly match: Match;
  /** Whether bots have every seat. There are then no secrets to keep. */
  readonly isWatched: boolean;
  /** The events that have been shown, and the table that they make. */
  readonly shown = signal<readonly TableEvent[]>([]);
  readonly state = signal(foldEvents([]));
  readonly asked = signal<Asked | undefined>(undefined);
  /** Deals the next hand, while the table waits for the person's word to. */
  readonly dealNext = signal<(() => void) | undefined>(undefined);
  /** The events that have happened, and wait to be shown. */
  private readonly waiting: TableEvent[] = [];
  /** Resolves when the latest event has been on the table for long enough. */
  private pause: Promise<void> | undefined;

  constructor({ game, events }: Played<Match, Event>, isWatched: boolean) {
    this.match = game;
    this.isWatched = isWatched;
    this.show(this.visible(events));
  }

  /** Plays to the end, and tells of each event as it is shown. It rejects if the signal aborts. */
  async run(
    { bots, pace }: Settings,
    tell: (event: TableEvent) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { match, waiting } = this;
    const thread = startBotsThread(signal);
    const showWaiting = async (): Promise<void> => {
      for (let event = waiting[0]; event; event = waiting[0]) {
        const beats = BEATS[event.type];
        if (beats) await this.pause;
        signal.throwIfAborted();
        if (beats) this.pause = wait(beats * pace, signal);
        this.show(waiting.splice(0, 1));
        tell(event);
      }
    };
    const bot = (name: BotName): Player<Match> => ({
      choose: (turn) => thread.call((jobs) => jobs.choose(name, match.setup.seed, turn)),
    });
    const person: Player<Match> = {
      choose: (turn) =>
        this.ask(turn, () => thread.call((jobs) => jobs.advise(turn.view, turn.legal))),
    };
    signal.addEventListener("abort", () => this.stopAsking());
    await showWaiting();
    await runMatch(match, {
      players: bots.map((name) => (name ? bot(name) : person)),
      onEvents: (events) => {
        waiting.push(...this.visible(events));
        return showWaiting();
      },
      beforeAdvance: () =>
        this.isWatched || match.outcome.hands === 0 ? undefined : this.askToDeal(),
      signal,
    });
    signal.throwIfAborted();
  }

  private visible(events: readonly Event[]): readonly TableEvent[] {
    return this.isWatched ? events : events.map((event) => this.match.redact(event, PERSON));
  }

  private show(events: readonly TableEvent[]): void {
    batch(() => {
      this.shown.value = [...this.shown.value, ...events];
      this.state.value = foldEvents(events, this.state.value);
    });
  }

  private async ask(turn: Turn<Match>, advise: Asked["advise"]): Promise<readonly LegalAction[]> {
    const actions = await new Promise<readonly LegalAction[]>((answer, fail) => {
      // Hints come from the bots' worker, so without them the match cannot go on either.
      const adviseOrFail = (): Promise<Advice> => new Promise((give) => advise().then(give, fail));
      this.asked.value = { ...turn, answer, advise: adviseOrFail };
    });
    this.stopAsking();
    return actions;
  }

  private async askToDeal(): Promise<void> {
    await new Promise<void>((deal) => {
      this.dealNext.value = deal;
    });
    this.stopAsking();
  }

  // What comes of the person's answer is shown at once.
  private stopAsking(): void {
    this.asked.value = undefined;
    this.dealNext.value = undefined;
    this.pause = undefined;
  }
}

/** Resolves after a while, or as soon as the signal aborts. */
function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal.addEventListener("abort", end);
  });
}
