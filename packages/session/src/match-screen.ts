import { batch, computed, signal } from "@preact/signals-core";
import type {
  GameWords,
  Localized,
  Move,
  Player,
  Replay,
  SeatEventOf,
  TartariaError,
  Turn,
  TurnGame,
} from "@tartaria/core";
import { Playback, type PlaybackOptions } from "./playback.js";

/** Words that are no part of the game, by the index of the event that they go before. */
export type Remarks = ReadonlyMap<number, Localized>;

/** How a screen opens. */
export interface ScreenOptions extends PlaybackOptions {
  /** Hears why a move was refused, and the turn is then asked again. Without this, that stops the match. */
  readonly onError?: (error: TartariaError) => void;
}

/**
 * All that a screen holds of a match: its seats' events, and the questions put to them. To whatever
 * runs the match it is a player, so a screen cannot tell where that runs, or learn a secret from it.
 */
export class MatchScreen<Match extends TurnGame> implements Player<Match> {
  /** The seats of the people at this screen. */
  readonly seats: readonly number[];
  /** Its events, and how many of them are to be drawn. */
  readonly playback: Playback<SeatEventOf<Match>>;
  /** The turn that waits for a person here, even while the events before it are still being shown. */
  readonly asked = computed(() => this.question.value?.turn);
  /** That turn, once the screen has caught up with it. */
  readonly turn = computed(() => (this.playback.atRest.value ? this.asked.value : undefined));
  /** The seat that a shared screen is to be passed to, once all that came before has been shown. */
  readonly coveredFor = computed(() =>
    this.playback.atRest.value ? this.cover.value?.seat : undefined,
  );
  /** Whether all has been shown, and the table waits for a person's word to move on. */
  readonly waitsToGoOn = computed(
    () => this.playback.atRest.value && this.permission.value !== undefined,
  );
  /** What is said before some events, as when a bot has moved in a person's place. */
  readonly remarks = signal<Remarks>(new Map());
  /** The whole match, secrets and all, once it is over. */
  readonly replay = signal<Replay | undefined>(undefined);
  /** Whether the match has ended on screen too. */
  readonly finished = computed(() => this.playback.atRest.value && this.replay.value !== undefined);
  /** Hears why an action was refused. */
  readonly refused: Player<Match>["refused"];
  private readonly asksToAdvance: boolean;
  private readonly question = signal<
    { readonly turn: Turn<Match>; readonly answer: (move: Move<Match>) => void } | undefined
  >(undefined);
  private readonly cover = signal<{ readonly seat: number; readonly lift: () => void } | undefined>(
    undefined,
  );
  private readonly permission = signal<(() => void) | undefined>(undefined);

  /**
   * @param seats - Those of the people at this screen: none if they only watch.
   * @param events - What has happened so far, as the screen may hold it.
   */
  constructor(
    game: Pick<GameWords<Match>, "linger" | "asksToAdvance">,
    seats: readonly number[],
    events: readonly SeatEventOf<Match>[] = [],
    options: ScreenOptions = {},
  ) {
    this.seats = seats;
    this.refused = options.onError;
    this.asksToAdvance = game.asksToAdvance && seats.length > 0;
    this.playback = new Playback(game.linger, events, options);
    this.playback.expectMore(true);
  }

  /** Answers a turn. A press that comes after that turn has passed does nothing. */
  act(turn: Turn<Match>, move: Move<Match>): void {
    const question = this.question.peek();
    if (question?.turn !== turn) return;
    this.release();
    question.answer(move);
  }

  /** Says that the person whom a shared screen waits for has it now. Their turn follows. */
  uncover(): void {
    this.cover.peek()?.lift();
  }

  /** Lets the table move on, if it waits to. */
  goOn(): void {
    const permit = this.permission.peek();
    if (!permit) return;
    this.release();
    permit();
  }

  // The rest is for whatever runs the match.

  /** Takes events, to be shown in their turn. */
  observe(events: readonly SeatEventOf<Match>[]): void {
    this.playback.add(events);
  }

  /** Puts a turn to the people here, and resolves once one of them acts. */
  choose(turn: Turn<Match>, signal?: AbortSignal): Promise<Move<Match>> {
    // At an online table, a turn's time can run out.
    const withdraw = (): void => {
      if (this.question.peek()?.turn === turn) this.release();
    };
    signal?.addEventListener("abort", withdraw);
    return new Promise<Move<Match>>((answer) =>
      this.rest(() => {
        this.cover.value = undefined;
        this.question.value = { turn, answer };
      }),
    ).finally(() => signal?.removeEventListener("abort", withdraw));
  }

  /** Covers a shared screen, and resolves once it is uncovered. */
  handOver(seat: number): Promise<void> {
    return new Promise((lift) =>
      this.rest(() => {
        this.cover.value = { seat, lift };
      }),
    );
  }

  /** Resolves when all has been shown and, in a game that asks them, the people want to go on. */
  beforeAdvance(): Promise<void> {
    if (!this.asksToAdvance) return this.playback.untilNeeded();
    return new Promise((permit) =>
      this.rest(() => {
        this.permission.value = permit;
      }),
    );
  }

  /** Says that the match is over. */
  end(replay: Replay): void {
    this.rest(() => {
      this.replay.value = replay;
    });
  }

  // Makes a change after which nothing more will come by itself.
  private rest(change: () => void): void {
    batch(() => {
      change();
      this.playback.expectMore(false);
    });
  }

  // A person has answered, so what comes of that is shown at once.
  private release(): void {
    batch(() => {
      this.question.value = undefined;
      this.permission.value = undefined;
      this.playback.expectMore(true);
      this.playback.resume();
    });
  }
}
