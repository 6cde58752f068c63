import { posix } from "node:path";
import { checkWorld, type Finding, parseWorld, readImages, type World } from "@tartaria/adventure";
import { type FileBytes, packWorld } from "@tartaria/adventure/archive";
import { describeProblem, isTartariaError, TartariaError } from "@tartaria/core";
import { aboutFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../../bots/plugged.js";
import { type BeforeRead, openSource, type Source, tidyPath } from "./source.js";

/** A world, ready to be given to other people. */
export interface Bundle {
  readonly world: World;
  /** The files that it uses, and its credits. */
  readonly zip: Uint8Array;
  /** The paths in the zip, in order. */
  readonly paths: readonly string[];
  /** Those of the files that are licences or credits. */
  readonly credits: FileBytes;
  /** Its mistakes that do not stop it from loading. */
  readonly findings: readonly Finding[];
}

const CREDITS_WORD =
  /(^|[^a-z])(licen[cs]es?|licencias?|cr[eé]dit(s|os)?|copying|authors|notices?|attributions?)([^a-z]|$)/i;
const PLAIN_TEXT = /^[^.]+$|^[^.].*\.(txt|md)$/i;

/** Reads, checks and packs the world in a folder or a zip. Throws if it cannot be played. */
export function bundleWorld(place: string, beforeRead?: BeforeRead): Promise<Bundle> {
  return aboutFile(place, async () => {
    const source = await openSource(place, beforeRead);
    const { extensions } = PLUGGED.adventure;
    const world = parseWorld(source.read, extensions);
    // Only whole images are taken, so a world cannot carry off a private file by calling it a sprite.
    const { images } = readImages(world, source.read);
    const used = [...Object.keys(world.files), ...images.keys()].map(tidyPath);
    const readAll = (paths: string[]): FileBytes =>
      new Map(paths.sort().map((path) => [path, source.read(path)]));
    const credits = readAll(findCredits(source, used));
    const files = readAll([...used, ...credits.keys()]);
    const zip = packWorld(files);
    return {
      world,
      zip,
      paths: [...files.keys()],
      credits,
      findings: checkWorld(source.read, extensions),
    };
  });
}

/** As {@link bundleWorld}, for a page of ours, where no plugin can supply what a world lacks. */
export async function bundleForPage(place: string, beforeRead?: BeforeRead): Promise<Bundle> {
  try {
    return await bundleWorld(place, beforeRead);
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const problems = error.problems.map(({ extension, ...problem }) => {
      const message = {
        en: `${problem.message.en} (this page runs no plugins)`,
        es: `${problem.message.es} (esta página no ejecuta plugins)`,
      };
      return extension ? { ...problem, message } : problem;
    });
    throw new TartariaError(error.code, error.summary, problems);
  }
}

/** Gives a warning for each of a world's mistakes. */
export function warnOfFindings(io: Io, { findings }: Bundle): void {
  for (const finding of findings) io.warn(describeProblem(finding, io.language));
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
