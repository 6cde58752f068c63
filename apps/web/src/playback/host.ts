import { signal, untracked } from "@preact/signals";
import { isTartariaError, TartariaError } from "@tartaria/core";
import { describeError, notify, warn } from "../shell/notices.js";
import { readStored, store, watchStored } from "../shell/storage.js";
import { type GameParts, Sitting, type StoredSitting, type TurnGame } from "./sitting.js";

/** A match that has not begun, and who will play it. */
export interface Seating<Match> {
  readonly match: Match;
  readonly seats: readonly string[];
}

/** Holds a game's one sitting in this tab, and finds it again after a reload. */
export class Host<Match extends TurnGame<Event>, Event> {
  readonly sitting = signal<Sitting<Match, Event> | undefined>(undefined);
  private readonly parts: GameParts<Match, Event>;

  constructor(parts: GameParts<Match, Event>) {
    this.parts = parts;
    watchStored(parts.name, (stored) => this.catchUp(stored));
    const stored = readStored(parts.name, "tab") ?? readStored(parts.name);
    try {
      if (stored !== undefined) this.sitting.value = this.resume(stored);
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

  /** Opens a match, in place of the one that was being played. */
  begin({ match, seats }: Seating<Match>): Sitting<Match, Event> {
    const events = match.apply({ type: "advance" });
    const shown = 1 + events.findIndex((event) => this.parts.linger(event) > 0);
    const sitting = new Sitting(
      this.parts,
      { game: match, events },
      { seats, shown, logged: false },
    );
    this.replace(sitting);
    return sitting;
  }

  /** Lets go of a match that has ended, so that the next visit begins another. */
  forgetFinished(): void {
    const sitting = this.sitting.peek();
    if (!sitting?.finished) return;
    sitting.leave();
    this.sitting.value = undefined;
  }

  private replace(next: Sitting<Match, Event>): void {
    const last = this.sitting.peek();
    last?.leave();
    this.sitting.value = next;
    untracked(() => next.keep());
    if (!last || last.match.over || last.people.length === 0 || !this.parts.hasBegun(last)) return;
    const { stored } = last;
    notify(
      {
        en: "The match that you were playing has gone to the log, unfinished.",
        es: "La partida que estabas jugando queda en el registro, sin terminar.",
      },
      {
        label: { en: "Go back to it", es: "Volver a ella" },
        run: () => this.replace(this.resume(stored)),
      },
    );
  }

  // A match that another tab has taken further goes on from there, and so has one ending.
  private catchUp(stored: unknown): void {
    const own = this.sitting.peek();
    const { replay, logged } = Object(stored) as Partial<StoredSitting>;
    if (!own || !replay || JSON.stringify(replay.setup) !== JSON.stringify(own.stored.replay.setup))
      return;
    const isAhead = replay.actions.length > own.stored.replay.actions.length;
    if (!isAhead && !(logged && !own.stored.logged)) return;
    this.sitting.value = this.resume(stored);
    own.retire();
  }

  private resume(stored: unknown): Sitting<Match, Event> {
    const { format, replay, seats, shown, logged } = Object(stored) as Partial<StoredSitting>;
    const played = this.parts.replay(replay);
    const players = Object(replay?.setup).players.length;
    const seated =
      Array.isArray(seats) &&
      seats.every((kind) => this.parts.kinds.includes(kind)) &&
      (seats.length === players || (seats.length === 0 && played.game.turn === null));
    if (
      format !== 1 ||
      !seated ||
      !shown ||
      !Number.isInteger(shown) ||
      played.events.length === 0
    ) {
      throw new TartariaError("invalid-sitting", {
        en: "It is damaged, or a later version stored it.",
        es: "Está dañada, o la guardó una versión posterior.",
      });
    }
    return new Sitting(this.parts, played, { seats, shown, logged: logged === true });
  }
}
