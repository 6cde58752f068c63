import {
  because,
  describeSystemError,
  isTartariaError,
  type Localized,
  quote,
  TartariaError,
} from "@tartaria/core";
import type { Finding } from "../check/scripts.js";
import { LONGEST_IMAGE_SIDE } from "../world/sprites.js";
import type { World } from "../world/world.js";
import { measurePng, type Size } from "./png.js";
import { listImageUses } from "./uses.js";

/** What was found of a world's images. */
export interface WorldImages {
  /** The files that are whole PNGs within the limits, and so may be decoded, by path. */
  readonly images: ReadonlyMap<string, Uint8Array>;
  /** Each image that is missing, unreadable or too large, or is the wrong size for its use. */
  readonly findings: readonly Finding[];
}

type Read = (path: string) => Uint8Array | undefined;

/** An image's size, or what is wrong with it. */
type Outcome = Size | { readonly fault: Localized; readonly isAbsent: boolean };

const MOST_PIXELS = 4 * LONGEST_IMAGE_SIDE ** 2;
/** How many folders are searched for an image that is not where it is said to be. */
const MOST_FOLDERS = 8;

const NO_FILE: Localized = { en: "there is no such file", es: "no existe ese archivo" };
const OUTSIDE: Localized = {
  en: "it is outside the world's folder, where a browser cannot read it. Move it inside",
  es: "está fuera de la carpeta del mundo, donde un navegador no puede leerla. Muévela dentro",
};

/**
 * Reads and measures a world's images, and decodes none. Each may be up to 4,096 × 4,096 pixels,
 * and all together four times that. A bad image is a finding, never an error. Tartaria's own
 * tileset may be left out.
 *
 * @param world - The world that names them.
 * @param read - Gives a file by its path from the world's folder. For a missing one, it throws or gives undefined.
 */
export function readImages(
  world: World,
  read: (path: string) => Uint8Array | undefined,
): WorldImages {
  const uses = listImageUses(world);
  const folders = [...new Set(["", ...uses.map(({ image }) => folderOf(image))])]
    .filter((folder) => !isOutside(folder))
    .slice(0, MOST_FOLDERS);
  const images = new Map<string, Uint8Array>();
  const outcomes = new Map<string, Outcome>();
  let pixels = 0;
  const measure = (path: string): Outcome => {
    if (isOutside(path)) return { fault: OUTSIDE, isAbsent: true };
    const bytes = tryToRead(read, path);
    if (!(bytes instanceof Uint8Array))
      return { fault: withAdvice(bytes, findMisplaced(read, path, folders)), isAbsent: true };
    try {
      const size = measurePng(bytes);
      pixels = withinTotal(pixels + size.width * size.height);
      images.set(path, bytes);
      return size;
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      return { fault: error.summary, isAbsent: false };
    }
  };
  const findings = uses.flatMap(({ image, place, optional, misfit }): Finding[] => {
    const outcome = outcomes.get(image) ?? measure(image);
    outcomes.set(image, outcome);
    if ("fault" in outcome && outcome.isAbsent && optional) return [];
    const fault = "fault" in outcome ? outcome.fault : misfit(outcome);
    if (!fault) return [];
    const cause = because("bad-image", {
      en: "{image}: {reason}",
      es: "{image}: {reason}",
      values: { image: quote(image), reason: fault },
    });
    return [{ kind: "art", path: place, ...cause }];
  });
  return { images, findings };
}

/** A file's bytes, or why there are none. */
function tryToRead(read: Read, path: string): Uint8Array | Localized {
  try {
    return read(path) ?? NO_FILE;
  } catch (error) {
    return isTartariaError(error) ? error.summary : describeSystemError(error);
  }
}

/** A file that was perhaps meant: one with the same name in another folder, in lower case, or with `.png`. */
function findMisplaced(read: Read, path: string, folders: readonly string[]): string | undefined {
  const name = path.slice(folderOf(path).length);
  const guesses = [
    `${path.replace(/\.\w+$/, "")}.png`,
    path.toLowerCase(),
    ...folders.map((folder) => folder + name),
  ];
  return guesses.find((guess) => guess !== path && tryToRead(read, guess) instanceof Uint8Array);
}

function withAdvice(fault: Localized, meant: string | undefined): Localized {
  const advice =
    meant === undefined
      ? {
          en: "Put a PNG there, or correct the path",
          es: "Pon ahí un PNG o corrige la ruta",
        }
      : { en: `Did you mean ${quote(meant)}?`, es: `¿Querías decir ${quote(meant)}?` };
  return { en: `${fault.en}. ${advice.en}`, es: `${fault.es}. ${advice.es}` };
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Whether a path leads out of the world's folder. */
export function isOutside(path: string): boolean {
  return /^(\.\.\/|[/\\]|[a-z][a-z\d+.-]*:)/i.test(path);
}

function withinTotal(pixels: number): number {
  if (pixels <= MOST_PIXELS) return pixels;
  throw new TartariaError("too-large", {
    en: `with it, the world's images are past their limit of ${MOST_PIXELS} pixels in all`,
    es: `con ella, las imágenes del mundo pasan de su límite de ${MOST_PIXELS} píxeles en total`,
  });
}
