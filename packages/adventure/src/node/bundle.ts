import { createReadStream, statSync } from "node:fs";
import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { TartariaError } from "@tartaria/core";
import { packWorld } from "../archive/pack.js";
import type { FileBytes } from "../archive/paths.js";
import { checkWorld, parseWorld } from "../check/check.js";
import type { Finding } from "../check/scripts.js";
import { readImages } from "../images/read.js";
import type { Extensions } from "../world/extensions.js";
import type { World } from "../world/world.js";
import { openSource, type Source, tidyPath, type WorldPlace } from "./open.js";
import { isSameFile, replaceFile, writing } from "./writing.js";

/** A world, ready to be given to other people. */
export interface Bundle {
  /** The world. */
  readonly world: World;
  /** The files that it uses, and its credits. The same world always gives the same bytes. */
  readonly zip: Uint8Array;
  /** The paths in the zip, in order. */
  readonly files: readonly string[];
  /** Those of the files that are licences or credits. */
  readonly credits: FileBytes;
  /** Its mistakes that do not stop it from loading. */
  readonly findings: readonly Finding[];
}

/** How to read a world. */
export interface BundleOptions {
  /** The kinds of attack that it names beyond ours. They do not go in the zip. */
  readonly extensions?: Extensions;
}

const CREDITS_WORD =
  /(^|[^a-z])(licen[cs]es?|licencias?|cr[eé]dit(s|os)?|copying|authors|notices?|attributions?)([^a-z]|$)/i;
const PLAIN_TEXT = /^[^.]+$|^[^.].*\.(txt|md)$/i;

/**
 * Reads, checks and packs a world in memory. It reads nothing outside the world's folder, even through
 * a link. Rejects as `openWorld` and `parseWorld` do.
 */
export async function bundleWorld(place: WorldPlace, options: BundleOptions = {}): Promise<Bundle> {
  return bundleSource(await openSource(place), options);
}

/** Bundles a world into a file. It replaces an earlier zip, and rejects with `write-refused` for any other file. */
export async function writeZip(
  place: WorldPlace,
  file: string,
  options: BundleOptions = {},
): Promise<Bundle> {
  if (isSameFile(file, place) || !(await isReplaceable(file))) {
    throw new TartariaError("write-refused", {
      en: `${file} already exists, and is no earlier zip to replace. Choose another name, such as my-world.zip.`,
      es: `${file} ya existe, y no es un zip anterior que reemplazar. Elige otro nombre, como mi-mundo.zip.`,
    });
  }
  const bundle = await bundleWorld(place, options);
  await replaceFile(file, bundle.zip);
  return bundle;
}

/** As {@link bundleWorld}, for a world that is open. */
export function bundleSource(source: Source, { extensions }: BundleOptions): Bundle {
  const world = parseWorld(source.read, extensions);
  // Only whole images are taken, so a world cannot carry off a private file by calling it a sprite.
  const { images } = readImages(world, source.read);
  const used = [...Object.keys(world.files), ...images.keys()].map(tidyPath);
  const readAll = (paths: string[]): FileBytes =>
    new Map(paths.sort().map((path) => [path, source.read(path)]));
  const credits = readAll(findCredits(source, used));
  const files = readAll([...used, ...credits.keys()]);
  const findings = checkWorld(source.read, extensions);
  return { world, zip: packWorld(files), files: [...files.keys()], credits, findings };
}

// A licence counts if it lies beside a file that is used, or in a folder above one.
function findCredits(source: Source, used: readonly string[]): string[] {
  const folders = new Set(used.map(posix.dirname));
  for (const folder of folders) folders.add(posix.dirname(folder));
  return [...folders].flatMap(source.list).filter((path) => {
    const name = posix.basename(path).normalize("NFC");
    return CREDITS_WORD.test(name) && PLAIN_TEXT.test(name);
  });
}

// A slip such as `my-world/world.json` must not cost someone their work.
async function isReplaceable(path: string): Promise<boolean> {
  const old = await writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isDirectory()) return false;
  if (!old?.isFile() || old.size === 0) return true;
  return (await text(createReadStream(path, { end: 1 })).catch(() => "")) === "PK";
}
