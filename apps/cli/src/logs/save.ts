import type { Localized } from "@tartaria/core";
import { fitRecord, type LogRecord } from "@tartaria/log-store";
import { COMMAND } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { report } from "../program/report.js";

/** A game that is about to be played. */
export interface SavedGame {
  readonly play: () => Promise<void>;
  /** The game as it stands, finished or not. */
  readonly record: () => Promise<LogRecord>;
}

/** Plays a game and saves it, unless `--no-log` was given. One that a signal cuts short is saved too. */
export function playAndSave(
  io: Io,
  { log }: { readonly log?: boolean },
  game: SavedGame,
): Promise<void> {
  return io.signals.guard(async () => {
    try {
      await game.play();
    } finally {
      if (log !== false) await save(io, game.record);
    }
  });
}

/** Adds a game to the log. It reports a failure itself, so as not to hide whatever cut the game short. */
export async function save(io: Io, makeRecord: SavedGame["record"]): Promise<void> {
  const { createFileStore } = await import("@tartaria/log-store/node");
  try {
    const whole = await makeRecord();
    const record = fitRecord(whole, io.language);
    await createFileStore().append(record);
    if (record !== whole) io.warn(describeCut(record));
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

function describeCut({ id, replay }: LogRecord): Localized {
  return replay
    ? {
        en: `The game is over the log's limit of 32 MB, so the middle of its text is left out. "${COMMAND} replay ${id}" tells it all.`,
        es: `La partida supera los 32 MB del registro, así que se omite el centro de su texto. "${COMMAND} replay ${id}" la cuenta entera.`,
      }
    : {
        en: "The game is over the log's limit of 32 MB. It is saved with as much of its text as fits, and no replay.",
        es: "La partida supera los 32 MB del registro. Se guarda con el texto que cabe, y sin repetición.",
      };
}
