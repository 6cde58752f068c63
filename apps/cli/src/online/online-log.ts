import type { GameDefinition, GameWords, Replay, TurnGame } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { onlineRecordId, recordMatch } from "@tartaria/log-store";
import type { SeenMatch } from "@tartaria/online";
import { narrateWithRemarks, remarksOn } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import { loadWords, type PluginFlags } from "../games.js";
import { save } from "../logs/save.js";

/** A seat's record of an online match. */
export function recordOf(
  io: Io,
  game: GameWords,
  replay: Replay,
  seat: number,
  text: string,
): LogRecord {
  const record = recordMatch(game, replay, text, io.language);
  return { ...record, id: onlineRecordId(replay, seat), seats: [seat] };
}

/** Adds to the log those of a player's matches that ended while they were away. */
export async function logMissed(
  io: Io,
  flags: PluginFlags,
  matches: readonly SeenMatch<TurnGame>[],
): Promise<void> {
  for (const match of matches) {
    const { replay, seat } = match;
    if (!replay || seat === null) continue;
    const { createFileStore } = await import("@tartaria/log-store/node");
    if (await createFileStore().get(onlineRecordId(replay, seat))) continue;
    const game = await loadWords(replay.game, flags);
    const events = "replay" in game ? (game as GameDefinition).replay(replay).events : match.events;
    const text = narrateWithRemarks(
      events,
      game.narrator(io.language),
      remarksOn(match),
      io.language,
    );
    await io.signals.guard(() => save(io, async () => recordOf(io, game, replay, seat, text)));
  }
}
