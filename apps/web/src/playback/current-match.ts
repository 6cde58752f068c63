import { signal, untracked } from "@preact/signals";
import {
  type EventOf,
  isTartariaError,
  type Played,
  type SeatEventOf,
  TartariaError,
} from "@tartaria/core";
import { describeError, notify, warn } from "../shell/notices.js";
import { readStored, store, watchStored } from "../shell/storage.js";
import { type GameParts, LocalMatch, type SeededGame, type StoredMatch } from "./local-match.js";
import { findUnfinished, noteUnfinished } from "./unfinished.js";

/** Holds the one local match that a game has in this tab, and finds it again after a reload. */
export class CurrentMatch<Match extends SeededGame> {
  readonly local = signal<LocalMatch<Match> | undefined>(undefined);
  private readonly parts: GameParts<Match>;

  constructor(parts: GameParts<Match>) {
    this.parts = parts;
    watchStored(parts.name, (stored) => this.catchUp(stored));
    const stored = readStored(parts.name, "tab") ?? readStored(parts.name);
    try {
      if (stored !== undefined) this.local.value = this.resume(stored);
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      store(`${parts.name}.unread`, stored);
      const { en, es } = describeError(error);
      warn({
        en: `The game in progress could not be resumed, and has been set aside. ${en}`,
        es: `No se pudo reanudar la partida en curso, que queda apartada. ${es}`,
      });
    }
  }

  /** Opens a match that has not begun, in place of the one that was being played. */
  begin(match: Match, kinds: readonly string[]): LocalMatch<Match> {
    const events = match.apply({ type: "advance" });
    const firstStep = events.findIndex(
      (event) => this.parts.linger(event as SeatEventOf<Match>) > 0,
    );
    const stored = { seats: kinds, shown: firstStep + 1, logged: false };
    const local = untracked(() => new LocalMatch(this.parts, { game: match, events }, stored));
    this.replace(local);
    return local;
  }

  /** Goes on with an unfinished match of the log, in place of the one that was being played. */
  playOn(record: string, { game, events }: Played<Match, EventOf<Match>>): void {
    const known = findUnfinished(record);
    const note = known ?? { key: record, record, seats: this.parts.usualKinds(game) };
    // It may have gone on already, and be further here than in the log.
    if (this.local.peek()?.key === note.key) return;
    const stored = { ...note, format: 1, replay: game.snapshot(), shown: events.length };
    const local = this.resume(stored);
    noteUnfinished(note);
    this.replace(local);
    if (known || note.seats.length === 0) return;
    notify({
      en: "The log does not say who played. You have the first seat, and bots have the rest.",
      es: "El registro no dice quién jugaba. Tú ocupas el primer asiento, y los bots, los demás.",
    });
  }

  /** Lets go of a match that has ended, so that the next visit begins another. */
  forgetFinished(): void {
    const local = this.local.peek();
    if (!local?.connection.finished.peek()) return;
    local.leave();
    this.local.value = undefined;
  }

  private replace(next: LocalMatch<Match>): void {
    const last = this.local.peek();
    last?.leave();
    this.local.value = next;
    untracked(() => next.store());
    if (!last || last.over || last.connection.seats.length === 0 || !last.hasBegun) return;
    const { stored } = last;
    notify(
      {
        en: "Your unfinished match is in the log, and can go on from there.",
        es: "Tu partida sin terminar queda en el registro, y puedes seguirla desde allí.",
      },
      {
        label: { en: "Go back to it", es: "Volver a ella" },
        run: () => this.replace(this.resume(stored)),
      },
    );
  }

  // A match that another tab has taken further goes on from there, and so has one ending.
  private catchUp(stored: unknown): void {
    const local = this.local.peek();
    const { replay, logged } = Object(stored) as Partial<StoredMatch>;
    if (!local || !replay) return;
    const own = local.stored;
    if (JSON.stringify(replay.setup) !== JSON.stringify(own.replay.setup)) return;
    const isAhead = replay.actions.length > own.replay.actions.length;
    if (!isAhead && !(logged && !own.logged)) return;
    this.local.value = this.resume(stored);
    local.retire();
  }

  private resume(stored: unknown): LocalMatch<Match> {
    const { format, replay, seats, shown, logged, key, paused } = Object(
      stored,
    ) as Partial<StoredMatch>;
    const played = this.parts.replay(replay);
    const players = Object(replay?.setup).players.length;
    const seated =
      Array.isArray(seats) &&
      seats.every((kind) => this.parts.kinds.includes(kind)) &&
      (seats.length === players || (seats.length === 0 && played.game.turn === null));
    const begun = played.events.length > 0;
    if (format !== 1 || !seated || !begun || !shown || !Number.isInteger(shown)) {
      throw new TartariaError("invalid-sitting", {
        en: "It is damaged, or a later version stored it.",
        es: "Está dañada, o la guardó una versión posterior.",
      });
    }
    return new LocalMatch(this.parts, played, {
      seats,
      shown,
      logged: logged === true,
      key,
      paused,
    });
  }
}
