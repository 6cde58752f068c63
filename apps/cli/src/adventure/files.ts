import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { parseWorld, type World } from "@tartaria/adventure";
import {
  ARCHIVE_LIMITS,
  createFileReader,
  type FileBytes,
  unpackWorld,
} from "@tartaria/adventure/archive";
import { describeSystemError, TartariaError } from "@tartaria/core";
import { aboutFile, collect, streamFile } from "@tartaria/terminal/files";
import { PLUGGED } from "../bots/plugged.js";

/** The most megabytes that a save, a map or any other file of a world may have. */
export const FILE_LIMIT = 64;

/** Gives a world's file by its path from `world.json`. */
export type Reader = (path: string) => Uint8Array;

/** The world in a folder or a zip, or else Tartaria. */
export async function loadWorld(place: string | undefined): Promise<World> {
  if (place === undefined) return (await import("@tartaria/adventure/tartaria")).loadTartaria();
  return aboutFile(place, async () =>
    parseWorld(await openWorld(place), PLUGGED.adventure.extensions),
  );
}

/** The reader of a world's folder or zip. */
export async function openWorld(place: string): Promise<Reader> {
  return isZip(place) ? createFileReader(await readZip(place)) : readerOf(place);
}

/** Whether a world's place is to be read as a zip. Any file but a `world.json` is, whatever its name. */
export function isZip(place: string): boolean {
  if (basename(place) === "world.json") return false;
  return existsSync(place) ? !statSync(place).isDirectory() : /^-$|\.zip$/i.test(place);
}

/** The files of a world's zip, which are never written to the disk. */
export async function readZip(path: string): Promise<FileBytes> {
  return unpackWorld(await collect(streamFile(path), ARCHIVE_LIMITS.bytes / 2 ** 20));
}

/** A world's folder. A path to its `world.json` means the folder too. */
export function folderOf(place: string): string {
  return basename(place) === "world.json" ? dirname(place) : place;
}

/** Reads files by their paths from a folder, with either kind of slash. */
export function readerOf(place: string): Reader {
  return (path) => {
    const file = resolve(folderOf(place), path.replaceAll("\\", "/"));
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
