import type { Event, Journey } from "@tartaria/adventure";
import {
  eventsInReplay,
  type Played,
  parseReplay,
  type Replay,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import { type LogRecord, parseRecords, peopleOf } from "@tartaria/log-store";
import { COMMAND } from "@tartaria/terminal/command-line";
import { aboutFile, namesFile, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { goesByTurns, loadGame, openScreen, type PluginFlags } from "../games.js";
import { findInLog } from "../logs/read.js";

interface ReplayOptions extends PluginFlags {
  readonly json?: boolean;
  readonly pace?: number;
}

/** A replay, and the seats of its people if it comes from a record that tells them. */
interface PastGame {
  readonly replay: Replay;
  readonly people?: readonly number[];
}

/** `replay`. A file may hold a replay, a record, or an export, whose games are shown in turn. */
export async function replayGames(io: Io, options: ReplayOptions, source: string): Promise<void> {
  const isFile = namesFile(source);
  const replays = isFile
    ? await parseFile(source, 64, (content) =>
        io.signals.breakable(() => replaysOf(parseRecords(content))),
      )
    : replaysOf([await findInLog(io, source)]);
  for (const { replay, people } of replays) {
    const game = await aboutFile(source, () => loadGame(replay.game, options));
    // It is run apart from showing it, so that only its own faults are laid at the source's door.
    const played = await aboutFile(source, () => io.signals.breakable(() => game.replay(replay)));
    if (!goesByTurns(game)) {
      await (await import("@tartaria/terminal/adventure/story")).showReplay(
        io,
        played as Played<Journey, Event>,
        options,
      );
      continue;
    }
    const match = played as Played<SeatedMatch, unknown>;
    const screen = await openScreen(io, game, { people: [] }, options);
    await io.signals.breakable(() => screen.observe(eventsInReplay(match, people)));
    if (match.game.over) await screen.debrief(replay, people);
  }
}

function replaysOf(items: readonly unknown[]): PastGame[] {
  const replays = items.flatMap((item): PastGame | [] => {
    if (typeof item !== "object" || !item || !("replay" in item)) {
      return item === null ? [] : { replay: parseReplay(item) };
    }
    if (item.replay === null) return [];
    const record = item as LogRecord;
    const seats = Array.isArray(record.seats) ? record.seats : undefined;
    return { replay: parseReplay(item.replay), people: peopleOf({ ...record, seats }) };
  });
  if (replays.length > 0) return replays;
  throw new TartariaError("no-replay", {
    en: `There is no replay here. "${COMMAND} logs show" prints the text of a game that has none.`,
    es: `Aquí no hay repetición. "${COMMAND} logs show" imprime el texto de una partida sin ella.`,
  });
}
