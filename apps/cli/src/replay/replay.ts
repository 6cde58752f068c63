import { loadGame } from "@tartaria/app-kit";
import { parseReplay, type Replay, TartariaError } from "@tartaria/core";
import { parseRecords } from "@tartaria/log-store";
import { extensionsOf } from "../bots/plugged.js";
import { aboutFile, namesFile, parseFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { findInLog } from "../logs/read.js";

interface ReplayOptions {
  readonly json?: boolean;
  readonly pace?: number;
}

interface Viewer {
  readonly showReplay: (io: Io, replay: Replay, options: ReplayOptions) => Promise<void>;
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
  for (const replay of replays) {
    // Checked apart from showing it, so that only its own faults are laid at the source's door.
    await aboutFile(source, async () => {
      const game = await loadGame(replay.game);
      await io.signals.breakable(() => game.replay(replay, extensionsOf(replay.game)));
    });
    const viewer = await VIEWERS[replay.game]?.();
    await io.signals.breakable(() => viewer?.showReplay(io, replay, options));
  }
}

function replaysOf(items: readonly unknown[]): Replay[] {
  const replays = items
    .map((item) => ("replay" in Object(item) ? Object(item).replay : item))
    .filter((replay) => replay !== null)
    .map(parseReplay);
  if (replays.length > 0) return replays;
  throw new TartariaError("no-replay", {
    en: 'There is no replay here. "tartaria logs show" prints the text of a game that has none.',
    es: 'Aquí no hay repetición. "tartaria logs show" imprime el texto de una partida sin ella.',
  });
}
