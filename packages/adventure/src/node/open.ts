// Reading a world's files from its folder or its zip.
import {
  createReadStream,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import {
  basename,
  dirname,
  isAbsolute,
  join,
  posix,
  relative,
  resolve,
  sep,
  win32,
} from "node:path";
import { buffer } from "node:stream/consumers";
import { describeSystemError, TartariaError } from "@tartaria/core";
import { ARCHIVE_LIMITS } from "../archive/limits.js";
import { createFileReader, type FileBytes } from "../archive/paths.js";
import { unpackWorld } from "../archive/unpack.js";
import { MAIN_FILE } from "../world/world.js";

/** Where a world is: the path of its folder, its `world.json` or its zip, or else the zip's bytes. */
export type WorldPlace = string | Uint8Array;

/** A world's folder or zip, of which nothing outside can be read. */
export interface Source {
  /** Gives a file by its path. It gives the same bytes each time, even if the file changes meanwhile. */
  readonly read: (path: string) => Uint8Array;
  /** The paths of the files in one of its folders. The top one is `.`. */
  readonly list: (folder: string) => string[];
}

const FILE_MEGABYTES = 64;

/**
 * Opens a world, as the function that `parseWorld`, `checkWorld` and `parseMap` read files with. A zip
 * is unpacked in memory. Rejects with `unreadable-file`, `invalid-archive` or `too-large`.
 */
export async function openWorld(place: WorldPlace): Promise<(path: string) => Uint8Array> {
  const folder = folderOf(place);
  if (folder === undefined) return createFileReader(await readZip(place));
  return (path) => readFile(resolve(folder, tidyPath(path)));
}

/**
 * Opens a world whose files are to be given to other people.
 *
 * @param asked - Gets the path of each file that is looked for on the disk, whether or not it is there.
 */
export async function openSource(place: WorldPlace, asked?: Set<string>): Promise<Source> {
  const folder = folderOf(place);
  if (folder !== undefined) return openFolder(folder, asked);
  const files = await readZip(place);
  return {
    read: createFileReader(files),
    list: (inner) => [...files.keys()].filter((path) => posix.dirname(path) === inner),
  };
}

/** A world's folder, or nothing if it is a zip. Any file but a `world.json` is a zip, whatever its name. */
export function folderOf(place: WorldPlace): string | undefined {
  if (typeof place !== "string") return undefined;
  if (basename(place) === MAIN_FILE) return dirname(place);
  const isFolder = existsSync(place) ? statSync(place).isDirectory() : !/\.zip$/i.test(place);
  return isFolder ? place : undefined;
}

/** The file that a world is read from first: its `world.json` or its zip. */
export function mainFileOf(place: string): string {
  const folder = folderOf(place);
  return folder === undefined ? place : join(folder, MAIN_FILE);
}

/** A path in its one spelling, so that `./art\hero.png` is `art/hero.png`. */
export function tidyPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}

function openFolder(top: string, asked?: Set<string>): Source {
  const known = new Map<string, Uint8Array>();
  const readInside = (path: string): Uint8Array => {
    if (win32.isAbsolute(path) || path.split("/")[0] === "..") throw outside();
    const file = join(top, path);
    asked?.add(file);
    if (existsSync(file) && !isWithin(realpathSync(top), realpathSync(file))) throw outside();
    return readFile(file);
  };
  return {
    read: (written) => {
      const path = tidyPath(written);
      const bytes = known.get(path) ?? readInside(path);
      known.set(path, bytes);
      return bytes;
    },
    list: (folder) =>
      readdirSync(join(top, folder), { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => posix.join(folder, name)),
  };
}

async function readZip(place: WorldPlace): Promise<FileBytes> {
  if (typeof place !== "string") return unpackWorld(place);
  // It reads at most one byte past the limit, which is enough for `unpackWorld` to refuse the zip.
  const zip = await buffer(createReadStream(place, { end: ARCHIVE_LIMITS.bytes })).catch(
    (error) => {
      const { en, es } = describeSystemError(error);
      const summary = { en: `Could not read it: ${en}.`, es: `No se pudo leer: ${es}.` };
      throw new TartariaError("unreadable-file", summary);
    },
  );
  return unpackWorld(zip);
}

function readFile(file: string): Uint8Array {
  try {
    const stats = statSync(file);
    if (stats.isDirectory() || (stats.isFile() && stats.size <= FILE_MEGABYTES * 2 ** 20))
      return readFileSync(file);
  } catch (error) {
    throw new TartariaError("unreadable-file", describeSystemError(error));
  }
  throw new TartariaError("too-large", {
    en: `it is not an ordinary file of up to ${FILE_MEGABYTES} MB`,
    es: `no es un archivo normal de hasta ${FILE_MEGABYTES} MB`,
  });
}

function isWithin(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

function outside(): TartariaError {
  return new TartariaError("unreadable-file", {
    en: "it is outside the world's folder, where a browser cannot read it. Copy it into the folder, and use the copy",
    es: "está fuera de la carpeta del mundo, donde un navegador no puede leerlo. Cópialo en la carpeta, y usa la copia",
  });
}
