import type { TurnGame } from "@tartaria/core";
import { onlineRecordId } from "@tartaria/log-store";
import type { SeenMatch } from "@tartaria/online";
import { hasPlayed, recordOnline } from "@tartaria/session/online";
import type { Io } from "@tartaria/terminal/io";
import { loadWords, type PluginFlags } from "../games.js";
import { save } from "../logs/save.js";

/** Adds to the log those of a player's matches that ended while they were away. */
export async function logMissed(
  io: Io,
  flags: PluginFlags,
  matches: readonly SeenMatch<TurnGame>[],
): Promise<void> {
  for (const match of matches.filter(hasPlayed)) {
    const { createFileStore } = await import("@tartaria/log-store/node");
    if (await createFileStore().get(onlineRecordId(match.replay, match.seat))) continue;
    const game = await loadWords(match.replay.game, flags);
    await io.signals.guard(() => save(io, async () => recordOnline(game, match, io.language)));
  }
}
