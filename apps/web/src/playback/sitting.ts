import { effect, untracked } from "@preact/signals";
import type { Game, Played, Replay } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { saveToLog } from "../shell/log.js";
import { store } from "../shell/storage.js";
import { Playback } from "./playback.js";

/** A match of a game that goes by turns. */
export type TurnGame<Event> = Game<unknown, Event, unknown, Replay>;

/** What sets one such game apart in the site. */
export interface GameParts<Match extends TurnGame<Event>, Event> {
  /** Its name in routes, storage and the log. */
  readonly name: string;
  /** Who can take a seat: `human`, and the bots. */
  readonly kinds: readonly string[];
  readonly replay: (snapshot: unknown) => Played<Match, Event>;
  /** As for a playback's script. */
  readonly linger: (event: Event) => number;
  /** Whether people are asked before the table moves on by itself. */
  readonly asksToAdvance: boolean;
  /** The action of the bot in turn, worked out in a worker. */
  readonly askBot: (sitting: Sitting<Match, Event>, kind: string) => Promise<unknown>;
  /** Whether a match that is left unfinished has gone far enough for the log. */
  readonly hasBegun: (sitting: Sitting<Match, Event>) => boolean;
  readonly record: (sitting: Sitting<Match, Event>) => LogRecord;
}

/** A sitting in the browser's storage. */
export interface StoredSitting {
  readonly format: 1;
  readonly replay: Replay;
  readonly seats: readonly string[];
  readonly shown: number;
  readonly logged: boolean;
}

/** A match being played here. It is stored at every step, and goes to the log once. */
export class Sitting<Match extends TurnGame<Event>, Event> {
  readonly id = Math.random();
  readonly match: Match;
  /** The kind of player in each seat; none, under rules that leave players no choice. */
  readonly seats: readonly string[];
  readonly playback: Playback<Event>;
  private readonly parts: GameParts<Match, Event>;
  private logged: boolean;
  private logging = false;
  private left = false;

  constructor(
    parts: GameParts<Match, Event>,
    { game, events }: Played<Match, Event>,
    { seats, shown, logged }: Pick<StoredSitting, "seats" | "shown" | "logged">,
  ) {
    this.parts = parts;
    this.match = game;
    this.seats = seats;
    this.logged = logged;
    this.playback = new Playback(
      { linger: parts.linger, hasMore: () => this.movesAlone(), more: () => this.moveOn() },
      events,
      shown,
    );
  }

  /** The seats of people. */
  get people(): number[] {
    return [...this.seats.keys()].filter((seat) => this.seats[seat] === "human");
  }

  /** Whether all has been shown, and a person must act. Whoever reads this hears of every action. */
  get waits(): boolean {
    const { events, atRest } = this.playback;
    return events.value.length > 0 && atRest.value && !this.match.over;
  }

  /** Whether the match has ended on screen, as well as in the engine. */
  get finished(): boolean {
    return this.playback.atRest.value && this.match.over;
  }

  /** All that is needed to resume it. */
  get stored(): StoredSitting {
    const { shown, events } = this.playback;
    return {
      format: 1,
      replay: this.match.snapshot(),
      seats: this.seats,
      shown: Math.min(shown.value, events.value.length),
      logged: this.logged,
    };
  }

  /** Plays on until the returned function is called. */
  run(): () => void {
    const stopKeeping = effect(() => {
      this.keep();
      if (this.finished) untracked(() => void this.log());
    });
    const stopPlaying = this.playback.run();
    return () => {
      stopPlaying();
      stopKeeping();
    };
  }

  /** Does a person's action. A click that comes after their turn has passed does nothing. */
  act(action: Parameters<Match["apply"]>[0]): void {
    if (this.waits) this.playback.add(this.match.apply(action));
  }

  /** Gives way to another match. This one goes to the log as it stands. */
  leave(): void {
    if (this.parts.hasBegun(this)) void this.log();
    this.retire();
  }

  /** Stops being stored or logged. */
  retire(): void {
    this.left = true;
  }

  private movesAlone(): boolean {
    const { over, turn } = this.match;
    if (over) return false;
    if (turn !== null) return this.seats[turn] !== "human";
    return !this.parts.asksToAdvance || this.people.length === 0;
  }

  private async moveOn(): Promise<Event[]> {
    const kind = this.seats[this.match.turn ?? -1];
    const action = kind ? await this.parts.askBot(this, kind) : { type: "advance" };
    return this.match.apply(action);
  }

  /** Stores it. */
  keep(): void {
    const { stored } = this;
    if (this.left) return;
    // Each tab comes back to its own match, and a new tab to the one that was played last.
    store(this.parts.name, stored, "tab");
    store(this.parts.name, stored);
    // It was stored first for the sake of other tabs, which hear of it.
    if (this.logged) store(this.parts.name, undefined);
  }

  private async log(): Promise<void> {
    if (this.logged || this.logging || this.left) return;
    this.logging = true;
    this.logged = await saveToLog(this.parts.record(this));
    this.keep();
  }
}
