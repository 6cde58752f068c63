import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import {
  type EventOf,
  eventsInReplay,
  eventsOnScreen,
  type GameDefinition,
  type Language,
  type SeatEventOf,
  type SeatedMatch,
} from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { answerBotTurns } from "./bots.js";
import { MatchScreen, type ScreenOptions } from "./match-screen.js";
import { type AskBot, playLocal } from "./play-local.js";
import { recordLocal } from "./records.js";
import { type LocalSeating, peopleIn } from "./seating.js";

/** How a local match opens, and where its bots think. */
export interface LocalMatchOptions<Match extends SeatedMatch> extends ScreenOptions {
  /** Asks a bot. By default the definition's bots think in this thread. */
  readonly askBot?: AskBot<Match>;
  /**
   * Hears why a move was refused, or why a bot could not be asked. The match then pauses, and the bot
   * is asked again when it is resumed. Without this, either one stops the match.
   */
  readonly onError?: (error: unknown) => void;
}

/** A match that runs here, between bots and the people at one {@link MatchScreen}. */
export class LocalMatch<Match extends SeatedMatch> implements LocalSeating<Match> {
  /** The game that is played. */
  readonly game: GameDefinition<Match>;
  /** The match itself. Like `events` and `snapshot`, it holds every secret, and is not for drawing. */
  readonly match: Match;
  /** The engine's own events so far. */
  readonly events: EventOf<Match>[];
  /** Who has each seat. */
  readonly kinds: readonly string[];
  /** All that is to be drawn. */
  readonly screen: MatchScreen<Match>;
  /** The match as of its last action. */
  readonly snapshot: ReadonlySignal<ReturnType<Match["snapshot"]>>;
  private readonly options: LocalMatchOptions<Match>;
  private readonly eventsBefore: number;
  private readonly actionsDone = signal(0);

  /**
   * A new match is dealt at once, and opens on its first step. One that is under way comes with its
   * `events`, and opens where it stands. Another `LocalMatch` that has been stopped will do for that.
   */
  constructor(
    game: GameDefinition<Match>,
    { match, kinds, events = [] }: LocalSeating<Match> & { events?: readonly EventOf<Match>[] },
    options: LocalMatchOptions<Match> = {},
  ) {
    const isNew = events.length === 0 && match.turn === null && !match.over;
    this.game = game;
    this.match = match;
    this.events = isNew ? match.apply({ type: "advance" }) : [...events];
    this.eventsBefore = events.length;
    this.kinds = kinds;
    this.options = options;
    const people = peopleIn(kinds);
    const seen = eventsOnScreen({ game: match, events: this.events }, people);
    const shown = options.shown ?? (isNew ? undefined : seen.length);
    this.screen = new MatchScreen(game, people, seen, { ...options, shown });
    this.snapshot = computed(() => {
      void this.actionsDone.value;
      return match.snapshot() as ReturnType<Match["snapshot"]>;
    });
  }

  /**
   * Runs the match and its playback together, and resolves once the end is on screen. It tells of each
   * event as it is shown. It rejects as `playLocal` does.
   */
  async run(onShown: (event: SeatEventOf<Match>) => void, signal?: AbortSignal): Promise<void> {
    const { playback, finished } = this.screen;
    let told = this.options.shown ?? this.eventsBefore;
    const stops = [playback.run()];
    try {
      await new Promise<void>((resolve, reject) => {
        const tell = (): void => {
          for (const event of playback.events.peek().slice(told, playback.shown.value)) {
            if (!signal?.aborted) untracked(() => onShown(event));
          }
          told = Math.max(told, playback.shown.value);
          if (finished.value) resolve();
        };
        stops.push(effect(tell));
        signal?.addEventListener("abort", () => reject(signal.reason));
        this.play(signal).catch(reject);
      });
    } finally {
      for (const stop of stops) stop();
    }
  }

  /**
   * Plays to the end, for a caller that runs the playback itself. Bots keep to the pace of the
   * screen, so they move only while that runs. Call this or `run`, once.
   */
  async play(signal?: AbortSignal): Promise<void> {
    const { game, screen } = this;
    const { askBot = answerBotTurns(game), onError } = this.options;
    const askInTime: AskBot<Match> = async (asked, signal) => {
      await screen.playback.untilNeeded();
      try {
        signal.throwIfAborted();
        return await askBot(asked, signal);
      } catch (error) {
        if (!onError || signal.aborted) throw error;
        screen.playback.pause();
        onError(error);
        return askInTime(asked, signal);
      }
    };
    const onEvents = (events: readonly EventOf<Match>[]): void => {
      this.events.push(...events);
      this.actionsDone.value++;
    };
    if (!this.match.over)
      await playLocal(game, this, screen, { askBot: askInTime, onEvents, signal });
    screen.end(this.snapshot.peek());
  }

  /**
   * The match as it stands, for the log. While it can go on, the text tells no more than the screen held.
   *
   * @param id - That of the record that it went on from, whose place this one is to take.
   */
  record(language: Language, id?: string): LogRecord {
    const tell = this.game.narrator(language);
    const told = eventsInReplay({ game: this.match, events: this.events }, this.screen.seats);
    const text = told.map((event) => tell(event).text).join("");
    return recordLocal(this.game, this, { text, language, id });
  }
}
