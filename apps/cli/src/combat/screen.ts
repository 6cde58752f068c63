import { type Action, createNarrator, type Match, replay, type SeatEvent } from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import { PLUGGED } from "../bots/plugged.js";
import type { Io } from "../io/io.js";
import type { Screen, ScreenOptions } from "../io/screen.js";
import { ShownText } from "../io/shown-text.js";
import type { People } from "./person.js";

/** The card game at a terminal: as JSON if asked for, drawn and paced, or else as plain narration. */
export async function openScreen(io: Io, { json, pace }: ScreenOptions): Promise<Screen<Match>> {
  const shown = new ShownText(io);
  const people = awaitPeople(io);
  if (io.terminal && !json) {
    const drawn = new (await import("./drawn-match.js")).DrawnMatch(io, shown, pace);
    return {
      shown,
      observe: (events) => {
        people.hear(events);
        return drawn.show(events);
      },
      choose: (turn) => people.ask(turn).finally(() => drawn.resume()),
    };
  }
  const tell = createNarrator(io.language);
  const observe = (events: readonly SeatEvent[]): Promise<void> => {
    people.hear(events);
    const text = events.map((event) => tell(event).text).join("");
    shown.keep(text);
    return json ? io.printJson(...events) : io.print(text);
  };
  return { shown, observe, choose: (turn) => people.ask(turn) };
}

/** Runs a replay through the engine, and shows it. */
export async function showReplay(io: Io, snapshot: unknown, options: ScreenOptions): Promise<void> {
  const { events } = replay(snapshot, PLUGGED.combat.extensions);
  await (await openScreen(io, options)).observe(events);
}

// The questions are loaded with the first turn, so that a match with no person in it starts sooner.
function awaitPeople(io: Io): {
  readonly hear: (events: readonly SeatEvent[]) => void;
  readonly ask: (turn: Turn<Match>) => Promise<Action>;
} {
  const seats = new Set<number>();
  let people: People | undefined;
  return {
    hear: (events) => {
      for (const event of events) {
        if (event.type === "rolls-dealt" && event.rolls) seats.add(event.seat);
      }
    },
    ask: async (turn) => {
      people ??= new (await import("./person.js")).People(io, seats);
      return people.ask(turn);
    },
  };
}
