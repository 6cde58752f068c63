import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { parseWorld, type World } from "@tartaria/adventure";
import { describeSystemError, TartariaError } from "@tartaria/core";
import { aboutFile } from "../io/files.js";

/** The most megabytes that a save, a map or any other file of a world may have. */
export const FILE_LIMIT = 64;

/** The world in a folder, or else Tartaria. */
export async function loadWorld(folder: string | undefined): Promise<World> {
  if (folder === undefined) return (await import("@tartaria/adventure/tartaria")).loadTartaria();
  return aboutFile(folder, async () => parseWorld(readerOf(folder)));
}

/** Reads files by their paths from a folder. A path to its `world.json` means the folder too. */
export function readerOf(place: string): (path: string) => Uint8Array {
  const folder = basename(place) === "world.json" ? dirname(place) : place;
  return (path) => {
    const file = resolve(folder, path);
    try {
      const stats = statSync(file);
      if (stats.isDirectory() || (stats.isFile() && stats.size <= FILE_LIMIT * 2 ** 20))
        return readFileSync(file);
    } catch (error) {
      throw new TartariaError("unreadable-file", describeSystemError(error));
    }
    throw new TartariaError("too-large", {
      en: `it is not an ordinary file of up to ${FILE_LIMIT} MB`,
      es: `no es un archivo normal de hasta ${FILE_LIMIT} MB`,
    });
  };
}

/** Replaces a file in one step, so that a crash leaves the old one whole. Throws `write-failed`. */
export function replaceFile(path: string, content: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  writing(path, () => {
    // A device or a pipe must be written to, not replaced.
    if (existsSync(target) && !statSync(target).isFile()) return writeFileSync(target, content);
    const file = openSync(draft, "w");
    try {
      try {
        writeFileSync(file, content);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Does some writing, and turns its failure into `write-failed` with the path. */
export function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const cause = describeSystemError(error);
    throw new TartariaError("write-failed", {
      en: `Could not write ${path}: ${cause.en}.`,
      es: `No se pudo escribir ${path}: ${cause.es}.`,
    });
  }
}
