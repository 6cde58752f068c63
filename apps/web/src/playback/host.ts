import { signal } from "@preact/signals";
import { isTartariaError, TartariaError } from "@tartaria/core";
import { describeError, warn } from "../shell/notices.js";
import { readStored, store } from "../shell/storage.js";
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
    this.sitting.peek()?.leave();
    this.sitting.value = sitting;
    return sitting;
  }

  /** Lets go of a match that has ended, so that the next visit begins another. */
  forgetFinished(): void {
    const sitting = this.sitting.peek();
    if (!sitting?.finished) return;
    sitting.leave();
    this.sitting.value = undefined;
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
