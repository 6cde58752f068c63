import { statSync } from "node:fs";
import { TartariaError } from "@tartaria/core";
import { defaultLogPath } from "@tartaria/log-store/node";
import type { Io } from "./io.js";
import { hasCode } from "./stops.js";
import { Draft } from "./writing.js";

/**
 * Runs a command with its results going to the file of `--output`. If it fails, the file stays as it was.
 *
 * @param keepsPart - Whether results that took long to make are then kept beside the file.
 */
export async function withOutputFile(
  io: Io,
  path: string,
  command: () => Promise<void>,
  { keepsPart = false } = {},
): Promise<void> {
  if (isSameFile(path, defaultLogPath())) {
    throw new TartariaError("bad-usage", {
      en: `--output: ${path} is the log itself. Choose another file.`,
      es: `--output: ${path} es el propio registro. Elige otro archivo.`,
    });
  }
  await io.signals.guard(async () => {
    const draft = new Draft(path);
    try {
      io.redirect((text) => draft.write(text));
      await io.signals.interruptibly(command());
      draft.commit();
    } catch (error) {
      // After a failed write, the last line may be cut.
      const kept = keepsPart && !hasCode(error, "write-failed") && draft.setAside();
      if (kept)
        io.note({ en: `What was finished is in ${kept}.`, es: `Lo terminado está en ${kept}.` });
      throw error;
    } finally {
      draft.discard();
    }
  });
}

/** Whether two paths lead to one file or folder. */
function isSameFile(path: string, otherPath: string): boolean {
  try {
    const [one, other] = [statSync(path, { bigint: true }), statSync(otherPath, { bigint: true })];
    return one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}
