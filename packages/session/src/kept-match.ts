import { effect, untracked } from "@preact/signals-core";
import {
  type EventOf,
  type GameDefinition,
  Random,
  type Replay,
  type SeatedMatch,
} from "@tartaria/core";
import type { Host } from "./host.js";
import { LocalMatch } from "./local-match.js";
import { keepNote, readNotes } from "./log-notes.js";
import type { AskBot } from "./play-local.js";
import type { LocalSeating } from "./seating.js";

/** A local match in a site's storage. */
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

/** What all the kept matches of one game share. */
export interface Keeping<Match extends SeatedMatch> {
  readonly game: GameDefinition<Match>;
  readonly host: Host;
  readonly askBot: AskBot<Match> | undefined;
  /** Is called before the match is stored over whatever was there. */
  readonly beforeStore: () => void;
}

/** A local match that is stored at every step, and goes to the log once. It plays while its playback runs. */
export class KeptMatch<Match extends SeatedMatch> extends LocalMatch<Match> {
  /** Tells this object from any other, even one for the same match. */
  readonly id = Math.random();
  /** Names the match through reloads, in every tab, and when it goes on from the log. */
  readonly key: string;
  private readonly keeping: Keeping<Match>;
  private readonly retired = new AbortController();
  private logged: boolean;
  private logging = false;

  /** @internal */
  constructor(
    keeping: Keeping<Match>,
    seating: LocalSeating<Match> & { readonly events?: readonly EventOf<Match>[] },
    { shown, paused, logged, key }: Partial<StoredMatch> = {},
  ) {
    const { game, host, askBot } = keeping;
    const onError = (error: unknown): void => host.notifyError(error);
    super(game, seating, { shown, paused: paused === true, askBot, onError });
    this.keeping = keeping;
    this.key = key ?? String(this.id);
    this.logged = logged === true;
    const { signal } = this.retired;
    this.play(signal).catch((error: unknown) => signal.aborted || onError(error));
  }

  /** Stores every step, and logs the end, until the returned function is called. */
  keepStoring(): () => void {
    return effect(() => {
      this.store();
      if (this.screen.finished.value) untracked(() => void this.log());
    });
  }

  /**
   * Whether it is worth keeping unfinished: a person has chosen something, or it has been watched past its opening.
   *
   * @internal
   */
  get hasBegun(): boolean {
    const { seats } = this.screen;
    const { actions } = this.snapshot.peek();
    if (seats.length === 0) return actions.length > 1;
    const again = this.game.restart(this.match.setup);
    for (const action of actions) {
      if (again.turn !== null && seats.includes(again.turn)) return true;
      again.apply(action);
    }
    return false;
  }

  /** @internal */
  get stored(): StoredMatch {
    const { shown, paused } = this.screen.playback;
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

  /** @internal */
  store(): void {
    if (this.retired.signal.aborted) return;
    const { stored } = this;
    const { game, host, beforeStore } = this.keeping;
    untracked(beforeStore);
    // Each tab comes back to its own match, and a new tab to the one that was played last.
    host.store(game.name, stored, "tab");
    host.store(game.name, stored);
    // A logged match is of no use to a new tab. It was stored only so that open tabs would hear of its end.
    if (this.logged) host.store(game.name, undefined);
  }

  /**
   * Gives way to another match. This one goes to the log as it stands.
   *
   * @internal
   */
  leave(): void {
    if (this.hasBegun) void this.log();
    this.retire();
  }

  /**
   * Stops being played, stored or logged.
   *
   * @internal
   */
  retire(): void {
    this.retired.abort();
  }

  private async log(): Promise<void> {
    if (this.logged || this.logging || this.retired.signal.aborted) return;
    this.logging = true;
    const { host } = this.keeping;
    const { key } = this;
    const record = this.record(host.language.peek());
    const { actions } = this.snapshot.peek();
    const note = readNotes(host).find((one) => one.key === key);
    const earlier = note && (await host.findRecord(note.record).catch(() => undefined));
    const before = earlier?.replay?.actions ?? [];
    if (before.length > actions.length && startsWith(before, actions)) return;
    // Another tab, or a terminal, may have taken the match another way. Then both records are kept.
    const id = earlier && startsWith(actions, before) ? earlier.id : recordId(key, actions);
    this.logged = await host.saveRecord({ ...record, id });
    const isWorthNoting = note || !this.match.over || this.screen.seats.length > 0;
    if (this.logged && isWorthNoting) keepNote(host, { key, record: id, actions: actions.length });
    this.store();
  }
}

function startsWith(actions: readonly unknown[], first: readonly unknown[]): boolean {
  return JSON.stringify(actions.slice(0, first.length)) === JSON.stringify(first);
}

// Two tabs that log a match at the same point write one record.
function recordId(key: string, actions: readonly unknown[]): string {
  const random = new Random(JSON.stringify([key, actions]));
  return Array.from({ length: 12 }, () => random.below(16).toString(16)).join("");
}
