// Where a world's files come from when they are to be given to other people.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep, win32 } from "node:path";
import { createFileReader } from "@tartaria/adventure/archive";
import { TartariaError } from "@tartaria/core";
import { folderOf, isZip, type Reader, readerOf, readZip } from "../files.js";

/** A world's folder or zip. Nothing outside it can be read. */
export interface Source {
  /** Gives the same bytes each time, even if the file changes meanwhile. */
  readonly read: Reader;
  /** The paths of what one of its folders holds. The top one is `.`. */
  readonly list: (folder: string) => string[];
}

/** Hears of each file on the disk just before it is read, whether or not it is there. */
export type BeforeRead = (file: string) => void;

/** Opens a world's folder or zip. */
export async function openSource(place: string, beforeRead?: BeforeRead): Promise<Source> {
  if (!isZip(place)) return openFolder(folderOf(place), beforeRead);
  beforeRead?.(place);
  const files = await readZip(place);
  return {
    read: createFileReader(files),
    list: (folder) => [...files.keys()].filter((path) => posix.dirname(path) === folder),
  };
}

/** A path in its one spelling, so that `./art\hero.png` is `art/hero.png`. */
export function tidyPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}

function openFolder(top: string, beforeRead?: BeforeRead): Source {
  const readFile = readerOf(top);
  const known = new Map<string, Uint8Array>();
  const readInside = (path: string): Uint8Array => {
    if (win32.isAbsolute(path) || path.split("/")[0] === "..") throw outside();
    const file = join(top, path);
    beforeRead?.(file);
    if (existsSync(file) && !isWithin(realpathSync(top), realpathSync(file))) throw outside();
    return readFile(path);
  };
  return {
    read: (asked) => {
      const path = tidyPath(asked);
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
