import { createNarrator, type Match, replay, type SeatEvent } from "@tartaria/combat";
import { eventsInReplay } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import type { Screen, ScreenOptions } from "@tartaria/terminal/screen";
import { ShownText } from "@tartaria/terminal/shown-text";
import { PLUGGED } from "../bots/plugged.js";
import type { People } from "./person.js";

/** The card game at a terminal: as JSON if asked for, drawn and paced, or else as plain narration. */
export async function openScreen(io: Io, { json, pace }: ScreenOptions): Promise<Screen<Match>> {
  const shown = new ShownText(io);
  const drawn =
    io.terminal && !json
      ? new (await import("./drawn-match.js")).DrawnMatch(io, shown, pace)
      : undefined;
  const tell = createNarrator(io.language);
  let names: readonly string[] = [];
  let people: People | undefined;
  // The questions are loaded with the first turn, so that a match with no person in it starts sooner.
  const meet = async (): Promise<People> => {
    people ??= new (await import("./person.js")).People(io);
    return people;
  };
  const observe = (events: readonly SeatEvent[]): Promise<void> => {
    if (events[0]?.type === "match-started") names = events[0].players.map(({ name }) => name);
    if (drawn) return drawn.show(events);
    const text = events.map((event) => tell(event).text).join("");
    shown.keep(text);
    return json ? io.printJson(...events) : io.print(text);
  };
  return {
    shown,
    observe,
    choose: async (turn) => (await meet()).ask(turn).finally(() => drawn?.resume()),
    handOver: io.interactive ? async (seat) => (await meet()).handOver(names[seat]) : undefined,
  };
}

/** Runs a replay through the engine and shows it, with the review of its people's seats. */
export async function showReplay(
  io: Io,
  snapshot: unknown,
  options: ScreenOptions,
  people?: readonly number[],
): Promise<void> {
  const played = replay(snapshot, PLUGGED.combat.extensions);
  await (await openScreen(io, options)).observe(eventsInReplay(played, people));
  if (played.game.over && people?.length && !options.json) {
    await (await import("./slips.js")).tellSlips(io, snapshot, people);
  }
}
