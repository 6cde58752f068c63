import { signal, untracked } from "@preact/signals-core";
import {
  type GameDefinition,
  isTartariaError,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import type { Host } from "./host.js";
import { type Keeping, KeptMatch, type StoredMatch } from "./kept-match.js";
import { keepNote, readNotes } from "./log-notes.js";
import type { AskBot } from "./play-local.js";
import { kindsOf, resumeRecord } from "./records.js";

/** A stored value, which has not been checked. */
type Unchecked = Partial<StoredMatch> | null | undefined;

/**
 * Holds the one local match that a game has in a browser's tab, and finds it again after a reload.
 * A match that is open in two tabs has one ending, and one that is replaced goes to the log.
 */
export class CurrentMatch<Match extends SeatedMatch> {
  /** That match, if there is one. */
  readonly local = signal<KeptMatch<Match> | undefined>(undefined);
  /** The game that it is a match of. */
  readonly game: GameDefinition<Match>;
  private readonly host: Host;
  private readonly keeping: Keeping<Match>;
  /** Another tab's match, if that is what a new tab would open. That tab may have been closed since. */
  private foreign: Unchecked;

  /** @param askBot - By default the definition's bots think in this thread. */
  constructor(game: GameDefinition<Match>, host: Host, askBot?: AskBot<Match>) {
    this.game = game;
    this.host = host;
    this.keeping = { game, host, askBot, beforeStore: () => this.logForeign() };
    host.watch(game.name, (stored) => this.hear(stored as Unchecked));
    const shared = host.read(game.name) as Unchecked;
    const own = host.read(game.name, "tab") as Unchecked;
    const stored = own === undefined || isFurther(shared, own) ? shared : own;
    if (shared?.key !== stored?.key) this.foreign = shared;
    const local = stored === undefined ? undefined : this.resume(stored);
    if (local && !this.retireIfOvertaken(local)) this.local.value = local;
  }

  /** Opens a match that has not begun, in place of the one that was being played. */
  begin(match: Match, kinds: readonly string[]): KeptMatch<Match> {
    const local = untracked(() => new KeptMatch(this.keeping, { match, kinds }));
    this.replace(local);
    return local;
  }

  /** Goes on with an unfinished match of the log, in place of the one that was being played. Throws as `resumeRecord` does. */
  playOn(record: LogRecord): void {
    const { game, host } = this;
    const note = readNotes(host).find((one) => one.record === record.id);
    const replay = record.replay && { kinds: note?.seats, ...record.replay };
    const resumed = resumeRecord(game, { ...record, replay });
    const logged = { key: note?.key ?? record.id, replay: resumed.match.snapshot() };
    // It may have gone on already, and be further here than in the log.
    const open = this.local.peek();
    if (open?.key === logged.key && !isFurther(logged, open.stored)) return;
    const shared = host.read(game.name) as Unchecked;
    const further = isFurther(shared, logged) ? this.resume(shared) : undefined;
    const { length: actions } = logged.replay.actions;
    keepNote(host, { ...note, key: logged.key, record: record.id, actions });
    this.replace(further ?? new KeptMatch(this.keeping, resumed, logged));
    for (const warning of resumed.warnings) host.notify(warning);
  }

  /** Lets go of a match that has ended, so that the next visit begins another. */
  forgetFinished(): void {
    const local = this.local.peek();
    if (!local?.screen.finished.peek()) return;
    local.leave();
    this.local.value = undefined;
  }

  private replace(next: KeptMatch<Match>): void {
    const last = this.local.peek();
    last?.leave();
    this.local.value = next;
    untracked(() => next.store());
    if (!last || last.key === next.key || last.match.over) return;
    if (last.screen.seats.length === 0 || !last.hasBegun) return;
    const { stored } = last;
    this.host.notify(
      {
        en: "Your unfinished match is in the log, and can go on from there.",
        es: "Tu partida sin terminar queda en el registro, y puedes seguirla desde allí.",
      },
      {
        label: { en: "Go back to it", es: "Volver a ella" },
        run: () => {
          const local = this.resume(stored);
          if (local && !this.retireIfOvertaken(local)) this.replace(local);
        },
      },
    );
  }

  // A match that another tab has taken further goes on from there, and so has one ending.
  private hear(stored: Unchecked): void {
    const local = this.local.peek();
    this.foreign = stored?.key === local?.key ? undefined : stored;
    const further = local && isFurther(stored, local.stored) && this.resume(stored);
    if (!further) return;
    this.local.value = further;
    local.retire();
  }

  // This tab may have missed the news of another's moves, which then went to the log.
  private retireIfOvertaken(local: KeptMatch<Match>): boolean {
    const note = readNotes(this.host).find(({ key }) => key === local.key);
    if ((note?.actions ?? 0) <= local.snapshot.peek().actions.length) return false;
    local.retire();
    this.host.notify({
      en: "This tab's match went on in another tab. You will find it in the log.",
      es: "La partida de esta pestaña siguió en otra. La encontrarás en el registro.",
    });
    return true;
  }

  // What this tab stores takes the place of another tab's match, which would be lost with that tab.
  private logForeign(): void {
    const { foreign } = this;
    this.foreign = undefined;
    if (foreign === undefined || foreign?.key === this.local.peek()?.key) return;
    const other = this.resume(foreign);
    if (other?.screen.seats.length) other.leave();
    else other?.retire();
  }

  // A value that cannot be resumed is set aside, where a later version may find it.
  private resume(stored: Unchecked): KeptMatch<Match> | undefined {
    const { game, host } = this;
    try {
      const { format, replay, seats: kinds, shown = 0 } = stored ?? {};
      const { game: match, events } = game.replay(replay);
      const isSeated =
        Array.isArray(kinds) &&
        kinds.every((kind) => kindsOf(game).includes(kind)) &&
        (kinds.length === match.setup.players.length || (!kinds.length && match.turn === null));
      const isShown = events.length > 0 && Number.isInteger(shown) && shown > 0;
      if (format === 1 && isSeated && isShown) {
        return new KeptMatch(this.keeping, { match, kinds, events }, { ...stored });
      }
      throw new TartariaError("invalid-sitting", {
        en: "It is damaged, or a later version stored it.",
        es: "Está dañada, o la guardó una versión posterior.",
      });
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      host.store(`${game.name}.unread`, stored);
      const summary = {
        en: `The game in progress could not be resumed, and has been set aside. ${error.summary.en}`,
        es: `No se pudo reanudar la partida en curso, que queda apartada. ${error.summary.es}`,
      };
      host.notifyError(new TartariaError(error.code, summary, error.problems));
      return undefined;
    }
  }
}

/** Whether one stored value is a later state of the match that another is. */
function isFurther(one: Unchecked, other: Unchecked): boolean {
  if (one?.key === undefined || one.key !== other?.key) return false;
  const lead = (one.replay?.actions?.length ?? 0) - (other.replay?.actions?.length ?? 0);
  return lead > 0 || (lead === 0 && one.logged === true && !other.logged);
}
