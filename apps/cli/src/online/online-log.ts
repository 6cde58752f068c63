import type { Replay, TurnGame } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { onlineRecordId } from "@tartaria/log-store";
import type { SeenMatch } from "@tartaria/online";
import { remarksOn } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import { save } from "../logs/save.js";
import { loadOnlineGame } from "./games.js";

/** A seat's record of an online match. */
export async function recordOf(
  io: Io,
  replay: Replay,
  seat: number,
  text: string,
): Promise<LogRecord> {
  const record = (await loadOnlineGame(replay.game)).record(replay, text, io.language);
  return { ...record, id: onlineRecordId(replay, seat), seats: [seat] };
}

/** Adds to the log those of a player's matches that ended while they were away. */
export async function logMissed(io: Io, matches: readonly SeenMatch<TurnGame>[]): Promise<void> {
  for (const match of matches) {
    const { replay, seat } = match;
    if (!replay || seat === null) continue;
    const { createFileStore } = await import("@tartaria/log-store/node");
    if (await createFileStore().get(onlineRecordId(replay, seat))) continue;
    const text = (await loadOnlineGame(replay.game)).narrate(replay, remarksOn(match), io.language);
    await io.signals.guard(() => save(io, () => recordOf(io, replay, seat, text)));
  }
}
