import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { GameWords, Player, TurnGame } from "@tartaria/core";
import { playAtTable, remarksOn, type SeenMatch, type TableClient } from "@tartaria/online";
import { MatchScreen } from "../match-screen.js";

/** A screen that falls further behind the table than this many events jumps to the present. */
const LONGEST_BACKLOG = 60;

/** One of a table's matches, and all that is to be drawn of it. */
export interface ShownMatch<Match extends TurnGame> {
  /** Its number at the table, from 1. */
  readonly number: number;
  /** Its events at a pace that a person can follow, and the turn once they have been shown. */
  readonly screen: MatchScreen<Match>;
}

/** How a table is paced. */
export interface PacingOptions {
  /** How many times faster than normal it goes. */
  readonly speed?: number;
  /** Hears why a move was refused. The client's own errors are in its `state`. */
  readonly onError?: (error: unknown) => void;
}

/**
 * Shows a client's matches one event at a time, so that several moves do not land at once. A match
 * that began before the client came is shown as it stands.
 */
export class PacedTable<Match extends TurnGame = TurnGame> {
  /** The latest match, once it has an event. */
  readonly shown: ReadonlySignal<ShownMatch<Match> | undefined> = computed(() => this.latest.value);
  private readonly latest = signal<ShownMatch<Match> | undefined>(undefined);
  private readonly game: Pick<GameWords<Match>, "linger" | "asksToAdvance">;
  private readonly client: TableClient<Match>;
  private readonly options: PacingOptions;
  private readonly unsubscribe: () => void;
  private following: { readonly number: number; readonly stop: AbortController } | undefined;
  private cameLate = true;

  /** @param game - Its definition, or just how long its events linger. */
  constructor(
    game: Pick<GameWords<Match>, "linger" | "asksToAdvance">,
    client: TableClient<Match>,
    options: PacingOptions = {},
  ) {
    this.game = game;
    this.client = client;
    this.options = options;
    this.unsubscribe = client.subscribe(() => this.follow());
    this.follow();
  }

  /** Shows at once all that the screen has yet to, unless it is paused. */
  jumpToPresent(): void {
    const playback = this.latest.peek()?.screen.playback;
    if (playback && !playback.paused.peek()) playback.shown.value = playback.events.peek().length;
  }

  /** Stops. It leaves the client open. */
  close(): void {
    this.unsubscribe();
    this.following?.stop.abort();
  }

  private follow(): void {
    const { status, matches } = this.client.state;
    if (status !== "connected") return;
    const match = matches.at(-1);
    if (match && match.number !== this.following?.number) this.show(match);
    this.cameLate = false;
  }

  // The screen is made with the match's first events, since it cannot draw a table from none.
  private show({ number, seat, events: past }: SeenMatch<Match>): void {
    const { game, client } = this;
    const { speed, onError = () => {} } = this.options;
    const atPresent = this.cameLate && past.length > 0;
    const stop = new AbortController();
    this.following?.stop.abort();
    this.following = { number, stop };
    let screen: MatchScreen<Match>;
    const player: Player<Match> = {
      observe: (events) => {
        if (screen) screen.observe(events);
        else {
          const shown = atPresent ? events.length : undefined;
          screen = new MatchScreen(game, seat === null ? [] : [seat], events, { shown, speed });
          stop.signal.addEventListener("abort", screen.playback.run());
          this.latest.value = { number, screen };
        }
        const { matches, table } = client.state;
        const match = matches.find((one) => one.number === number);
        if (match && match.standIns.length !== screen.remarks.peek().size) {
          screen.remarks.value = remarksOn(match, table);
        }
        const { events: all, shown } = screen.playback;
        if (all.peek().length - shown.peek() > LONGEST_BACKLOG) this.jumpToPresent();
      },
      choose: (turn, signal) => {
        if (!screen) player.observe?.([]);
        return screen.choose(turn, signal);
      },
      refused: onError,
    };
    playAtTable(client, player, { match: number, signal: stop.signal }).then(
      (replay) => screen?.end(replay),
      (error) => stop.signal.aborted || client.state.status === "closed" || onError(error),
    );
  }
}
