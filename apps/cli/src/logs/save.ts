import type { LogRecord } from "@tartaria/log-store";
import type { Io } from "../io/io.js";
import { report } from "../io/stops.js";

/** A game that is about to be played. */
export interface SavedGame {
  readonly play: () => Promise<void>;
  /** The game as it stands, finished or not. */
  readonly record: () => Promise<LogRecord>;
}

/** Plays a game and saves it, unless `--no-log` was given. One that is cut short is saved too. */
export async function playAndSave(
  io: Io,
  { log }: { readonly log?: boolean },
  game: SavedGame,
): Promise<void> {
  try {
    await game.play();
  } finally {
    if (log !== false) await save(io, game);
  }
}

// A failure is reported here, so that it does not hide whatever cut the game short.
async function save(io: Io, game: SavedGame): Promise<void> {
  const { createFileStore } = await import("@tartaria/log-store/node");
  try {
    const record = await game.record();
    await createFileStore().append(record);
    if (io.closed || !process.stderr.isTTY) return;
    io.note({
      en: `Saved to the log as ${record.id}:\n   ${record.summary}.`,
      es: `Guardada en el registro como ${record.id}:\n   ${record.summary}.`,
    });
  } catch (error) {
    report(io, error);
    io.exitCode = 1;
  }
}
