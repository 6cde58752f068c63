import { quote } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import { type Entry, readDirectory } from "./directory.js";
import { INVALID_ARCHIVE } from "./errors.js";
import { extract } from "./extract.js";
import { ARCHIVE_LIMITS, checkFileSizes, checkZipSize, MOST_BLOCKS } from "./limits.js";
import { cleanPath, type FileBytes, withGuessedNames } from "./paths.js";

/** What macOS, Windows and git leave in a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const MAIN_FILE = /(^|\/)world\.json$/i;

/**
 * The files of a world's zip, by their paths from its `world.json`, which may lie within a folder.
 * Links, and whatever is outside that folder, are left out. Throws `too-large` for a zip that is past
 * {@link ARCHIVE_LIMITS}, and `invalid-archive` for any other fault, such as a path that leads out of it.
 */
export function unpackWorld(zip: Uint8Array): FileBytes {
  if (!ArrayBuffer.isView(zip))
    throw badOption("zip", { en: "a Uint8Array", es: "un Uint8Array" }, zip);
  checkZipSize(zip);
  const entries = listFiles(readDirectory(zip));
  const folder = findWorldFolder([...entries.keys()]);
  const inside = [...entries].filter(([path]) => path.startsWith(folder));
  checkFileSizes(inside.map(([, { size }]) => size));
  const budget = { blocks: MOST_BLOCKS };
  const files = new Map(
    inside.map(([path, entry]) => [checkPath(path.slice(folder.length)), extract(entry, budget)]),
  );
  if (inside.some(([, { isNameGuessed }]) => isNameGuessed)) withGuessedNames.add(files);
  return files;
}

/** A path as a zip should hold it. Throws `invalid-archive` if it may not. */
export function checkPath(name: string): string {
  const path = cleanPath(name);
  if (path) return path;
  const { pathLength } = ARCHIVE_LIMITS;
  throw INVALID_ARCHIVE.because(quote(name), "unsafe-path", {
    en: "a path must stay within the world's folder, and have up to {limit} printable characters",
    es: "una ruta debe quedar dentro de la carpeta del mundo, y tener hasta {limit} caracteres imprimibles",
    values: { limit: pathLength },
  });
}

function listFiles(entries: readonly Entry[]): Map<string, Entry> {
  const files = new Map<string, Entry>();
  for (const entry of entries) {
    const name = entry.name.replaceAll("\\", "/");
    // macOS keeps a folder's own picture in a file whose name ends in a carriage return.
    if (entry.isLink || name.endsWith("/") || name.endsWith("Icon\r") || CLUTTER.test(name))
      continue;
    const path = checkPath(name);
    if (files.has(path))
      throw INVALID_ARCHIVE.because(quote(path), "repeated-file", {
        en: "it is in the zip twice",
        es: "está dos veces en el zip",
      });
    files.set(path, entry);
  }
  return files;
}

// The folder of the `world.json` that is nearest the top, with its final slash.
function findWorldFolder(paths: readonly string[]): string {
  const depth = (path: string): number => path.split("/").length;
  const [first, second] = paths
    .filter((path) => MAIN_FILE.test(path))
    .map((path) => ({ path, depth: depth(path) }))
    .sort((one, other) => one.depth - other.depth);
  if (!first)
    throw INVALID_ARCHIVE.because("", "no-world", {
      en: "it has no world.json",
      es: "no tiene un world.json",
    });
  if (second?.depth === first.depth) {
    throw INVALID_ARCHIVE.because("", "two-worlds", {
      en: "it has two worlds, {one} and {other}; zip only one",
      es: "tiene dos mundos, {one} y {other}; comprime solo uno",
      values: { one: quote(first.path), other: quote(second.path) },
    });
  }
  return first.path.slice(0, first.path.lastIndexOf("/") + 1);
}
