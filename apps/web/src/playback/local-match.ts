import { effect, type Signal, signal, untracked } from "@preact/signals";
import {
  type ActionOf,
  type EventOf,
  eventsInReplay,
  eventsOnScreen,
  type Played,
  type Player,
  Random,
  type Replay,
  runMatch,
  type SeatEventOf,
  type SeatedMatch,
  type Turn,
} from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { notifyError } from "../shell/notices.js";
import { store } from "../shell/storage.js";
import type { BotTurn } from "./bots.js";
import { Connection } from "./connection.js";
import { type Linger, Playback } from "./playback.js";
import { logMatch } from "./unfinished.js";

/** A match of either game that goes by turns. */
export type SeededGame = SeatedMatch;

/** What sets one such game apart in the site. */
export interface GameParts<Match extends SeededGame> {
  /** Its name in routes, storage and the log. */
  readonly name: string;
  /** Who can take a seat: `human`, and the bots. */
  readonly kinds: readonly string[];
  /** Who takes the seats of a match of which only the people's seats are known. */
  readonly usualKinds: (match: Match, people: readonly number[]) => readonly string[];
  readonly start: (setup: Match["setup"]) => Match;
  readonly replay: (snapshot: unknown) => Played<Match, EventOf<Match>>;
  readonly linger: Linger<SeatEventOf<Match>>;
  /** Whether people are asked before the table moves on by itself. */
  readonly asksToAdvance: boolean;
  /** The action of a bot, worked out in a worker. */
  readonly askBot: (asked: BotTurn<Match>) => Promise<ActionOf<Match>>;
  readonly record: (match: Match, events: readonly SeatEventOf<Match>[]) => LogRecord;
}

/** A local match in the browser's storage. */
export interface StoredMatch {
  readonly format: 1;
  readonly replay: Replay;
  /** The kind of player in each seat; none, under rules that leave players no choice. */
  readonly seats: readonly string[];
  readonly shown: number;
  readonly logged: boolean;
  /** Names the match through reloads, in every tab, and when it goes on from the log. */
  readonly key?: string;
  readonly paused?: boolean;
}

/** A match that runs in this tab. It is stored at every step, and goes to the log once. */
export class LocalMatch<Match extends SeededGame> {
  readonly id = Math.random();
  /** See {@link StoredMatch.key}. */
  readonly key: string;
  /** The kind of player in each seat. */
  readonly kinds: readonly string[];
  /** What the screen is given. */
  readonly connection: Connection<Match>;
  /** The match as of its last action. It holds every secret, so it is not for the screen. */
  readonly snapshot: Signal<ReturnType<Match["snapshot"]>>;
  private readonly parts: GameParts<Match>;
  private readonly beforeStore: () => void;
  private readonly match: Match;
  private readonly events: EventOf<Match>[];
  private readonly retired = new AbortController();
  private logged: boolean;
  private logging = false;

  constructor(
    parts: GameParts<Match>,
    { game, events }: Played<Match, EventOf<Match>>,
    { seats, shown, logged, key, paused }: Omit<StoredMatch, "format" | "replay">,
    beforeStore: () => void,
  ) {
    this.beforeStore = beforeStore;
    this.parts = parts;
    this.match = game;
    this.events = events;
    this.key = key ?? String(this.id);
    this.kinds = seats;
    this.logged = logged;
    this.snapshot = signal(game.snapshot() as ReturnType<Match["snapshot"]>);
    const people = [...seats.keys()].filter((seat) => seats[seat] === "human");
    const playback = new Playback(parts.linger, eventsOnScreen({ game, events }, people), shown);
    playback.paused.value = paused === true;
    this.connection = new Connection(people, playback);
    void this.drive();
  }

  get over(): boolean {
    return this.match.over;
  }

  /** Whether it is worth keeping unfinished: a person has chosen something, or it has been watched past its opening. */
  get hasBegun(): boolean {
    const { seats } = this.connection;
    const { actions } = this.snapshot.peek();
    if (seats.length === 0) return actions.length > 1;
    const again = this.parts.start(this.match.setup);
    for (const action of actions) {
      if (again.turn !== null && seats.includes(again.turn)) return true;
      again.apply(action);
    }
    return false;
  }

  /** All that is needed to resume it. */
  get stored(): StoredMatch {
    const { shown, paused } = this.connection.playback;
    return {
      format: 1,
      replay: this.snapshot.value,
      seats: this.kinds,
      shown: shown.value,
      logged: this.logged,
      key: this.key,
      paused: paused.value,
    };
  }

  /** Stores every step, and logs the end, until the returned function is called. */
  keepStoring(): () => void {
    return effect(() => {
      this.store();
      if (this.connection.finished.value) untracked(() => void this.log());
    });
  }

  /** Stores it as it stands. */
  store(): void {
    if (this.retired.signal.aborted) return;
    const { stored } = this;
    untracked(() => this.beforeStore());
    // Each tab comes back to its own match, and a new tab to the one that was played last.
    store(this.parts.name, stored, "tab");
    store(this.parts.name, stored);
    // A logged match is of no use to a new tab. It was stored only so that open tabs would hear of its end.
    if (this.logged) store(this.parts.name, undefined);
  }

  /** Gives way to another match. This one goes to the log as it stands. */
  leave(): void {
    if (this.hasBegun) void this.log();
    this.retire();
  }

  /** Stops being played, stored or logged. */
  retire(): void {
    this.retired.abort();
  }

  private async drive(): Promise<void> {
    const { match, connection, parts } = this;
    const watched = connection.seats.length === 0;
    const asksToAdvance = parts.asksToAdvance && !watched;
    try {
      if (!match.over) {
        await runMatch(match, {
          players: this.kinds.map((kind) => (kind === "human" ? connection : this.bot(kind))),
          onEvents: (events) => {
            this.events.push(...events);
            this.snapshot.value = match.snapshot() as ReturnType<Match["snapshot"]>;
            if (watched) connection.observe(events as SeatEventOf<Match>[]);
          },
          beforeAdvance: () =>
            asksToAdvance ? connection.askToGoOn() : connection.playback.untilNeeded(),
          signal: this.retired.signal,
        });
      }
      connection.end(this.snapshot.peek());
    } catch (error) {
      if (!this.retired.signal.aborted) notifyError(error);
    }
  }

  // If its worker fails, the match pauses, and the bot is asked again when a person resumes it.
  private bot(kind: string): Player<Match> {
    const { playback } = this.connection;
    const asked = { matchId: this.id, seed: this.match.setup.seed, bot: kind };
    const choose = async (turn: Turn<Match>): Promise<ActionOf<Match>> => {
      await playback.untilNeeded();
      return this.parts.askBot({ ...asked, turn }).catch((error: unknown) => {
        playback.pause();
        notifyError(error);
        return choose(turn);
      });
    };
    return { choose };
  }

  private async log(): Promise<void> {
    if (this.logged || this.logging || this.retired.signal.aborted) return;
    this.logging = true;
    const { match: game, events } = this;
    const { seats } = this.connection;
    const record = {
      ...this.parts.record(game, eventsInReplay({ game, events }, seats)),
      id: this.recordId(),
      seats,
    };
    this.logged = await logMatch(record, { key: this.key, seats: this.kinds, over: this.over });
    this.store();
  }

  // Two tabs that log a match at the same point write one record.
  private recordId(): string {
    const random = new Random(JSON.stringify([this.key, this.snapshot.peek().actions]));
    return Array.from({ length: 12 }, () => random.below(16).toString(16)).join("");
  }
}
