import { type Localized, printable, type TurnGame } from "@tartaria/core";
import {
  type ClientState,
  describeAbsence,
  describeOwnAbsence,
  describePhrase,
  type Phrase,
  type SeatInfo,
  type TableInfo,
} from "@tartaria/online";
import type { Io } from "../io.js";
import type { SharedTerminal } from "./shared-terminal.js";

type State = ClientState<TurnGame>;

/** Tells on stderr of what is no part of the game: who comes and goes, and how the connection stands. */
export class TableNews {
  private readonly io: Io;
  private readonly terminal: SharedTerminal;
  private last: State | undefined;

  constructor(io: Io, terminal: SharedTerminal) {
    this.terminal = terminal;
    this.io = io;
  }

  /** Tells of whatever is new in a client's state. */
  follow(state: State): void {
    const { last } = this;
    this.last = state;
    if (state.status === "closed") return;
    const fault = faultOf(state);
    if (fault && fault.code !== faultOf(last)?.code) this.tell(fault.summary);
    if (state.status === "reconnecting" && last?.status !== "reconnecting") {
      this.tell({
        en: "The server does not answer. Trying again…",
        es: "El servidor no responde. Reintentando…",
      });
    }
    if (isMoveHeld(state) && !isMoveHeld(last)) {
      this.tell({
        en: "Your move is waiting to be sent.",
        es: "Tu jugada está pendiente de envío.",
      });
    }
    if (state.status === "connected" && last?.status === "reconnecting") {
      this.tell({ en: "Connected.", es: "Conexión establecida." });
    }
    const absence = absenceNews(state);
    if (absence && absence.en !== absenceNews(last)?.en) this.tell(absence);
    const before = last?.table?.seats;
    if (!before || !state.table || state.table === last?.table) return;
    for (const [seat, now] of state.table.seats.entries()) {
      const news = seatNews(
        before.find(({ name }) => name === now.name),
        now,
        state.table.stage === last?.table?.stage,
      );
      if (news && seat !== state.seat) this.tell(news);
    }
  }

  tellPhrase({ table }: State, seat: number, phrase: Phrase): void {
    const words = describePhrase(table, seat, phrase);
    if (words) this.tell(words);
  }

  private tell(news: Localized): void {
    void this.terminal.show(() => this.io.note(`  · ${this.io.say(news)}`));
  }
}

function faultOf(state: State | undefined): TableInfo["fault"] | undefined {
  return state?.error ?? state?.table?.fault;
}

function isMoveHeld(state: State | undefined): boolean {
  return state?.status === "reconnecting" && state.sending;
}

// The bot's moves are marked as they come, so they are counted only once it has stopped.
function absenceNews(state: State | undefined): Localized | undefined {
  const { away, absence } = state?.table?.seats[state.seat ?? -1] ?? {};
  if (!absence) return undefined;
  const goesOn = away && state?.table?.stage === "playing";
  return describeOwnAbsence(goesOn ? { ...absence, moves: 0 } : absence);
}

function seatNews(
  before: SeatInfo | undefined,
  now: SeatInfo,
  isSameStage: boolean,
): Localized | undefined {
  if (now.name === null) return undefined;
  const name = printable(now.name);
  if (!before) return { en: `${name} has sat down.`, es: `${name} se ha sentado.` };
  if (now.away && !before.away && now.absence) return describeAbsence(name, now.absence);
  if (before.away && !now.away && isSameStage)
    return { en: `${name} is back.`, es: `${name} ha vuelto.` };
  if (now.connected && !before.connected) {
    return { en: `${name} is connected.`, es: `${name} tiene conexión.` };
  }
  if (before.connected && !now.connected) {
    return { en: `${name} is not connected.`, es: `${name} no tiene conexión.` };
  }
  return now.ready && !before.ready
    ? { en: `${name} wants a rematch.`, es: `${name} quiere la revancha.` }
    : undefined;
}
