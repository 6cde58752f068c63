import { parseReplay, type Replay, TartariaError } from "@tartaria/core";
import { type LogRecord, parseRecords, peopleOf } from "@tartaria/log-store";
import { aboutFile, namesFile, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { findInLog } from "../logs/read.js";

interface ReplayOptions extends PluginFlags {
  readonly json?: boolean;
  readonly pace?: number;
}

interface Viewer {
  readonly showReplay: (
    io: Io,
    replay: Replay,
    options: ReplayOptions,
    people?: readonly number[],
  ) => Promise<void>;
}

/** A replay, and the seats of its people if it comes from a record that tells them. */
interface PastGame {
  readonly replay: Replay;
  readonly people?: readonly number[];
}

const VIEWERS: Readonly<Record<string, () => Promise<Viewer>>> = {
  combat: () => import("../combat/screen.js"),
  domino: () => import("../domino/screen.js"),
  adventure: () => import("../adventure/replay.js"),
};

/** `replay`. A file may hold a replay, a record, or an export, whose games are shown in turn. */
export async function replayGames(io: Io, options: ReplayOptions, source: string): Promise<void> {
  const isFile = namesFile(source);
  const replays = isFile
    ? await parseFile(source, 64, (content) =>
        io.signals.breakable(() => replaysOf(parseRecords(content))),
      )
    : replaysOf([await findInLog(io, source)]);
  for (const { replay, people } of replays) {
    // Checked apart from showing it, so that only its own faults are laid at the source's door.
    await aboutFile(source, async () => {
      const game = await loadGame(replay.game, options);
      await io.signals.breakable(() => game.replay(replay));
    });
    const viewer = await VIEWERS[replay.game]?.();
    await io.signals.breakable(() => viewer?.showReplay(io, replay, options, people));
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
    en: 'There is no replay here. "tartaria logs show" prints the text of a game that has none.',
    es: 'Aquí no hay repetición. "tartaria logs show" imprime el texto de una partida sin ella.',
  });
}
