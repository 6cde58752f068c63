import { describeSystemError, isObject, isTartariaError, TartariaError } from "@tartaria/core";
import { parseFile } from "../tiled/file.js";
import type { Extensions } from "../world/extensions.js";
import { readWorld, type World, type WorldSource, type WorldValues } from "../world/world.js";
import { findBadImages, findUnknownLooks } from "./art.js";
import { findDeadEnds } from "./dialogues.js";
import { findForeign } from "./foreign.js";
import { findRepeatedKeys } from "./keys.js";
import { findUnworkable } from "./mechanics.js";
import { findIgnoredObjects } from "./objects.js";
import { parseWorldBy } from "./parse.js";
import { findUnknownInPresentation } from "./presentation.js";
import { findUnreachable } from "./reach.js";
import { findDangling } from "./references.js";
import type { Finding } from "./scripts.js";
import { findIgnoredSettings } from "./settings.js";
import { findUntranslated } from "./texts.js";
import { findBadTiles, findOpenMaps } from "./tiles.js";

/**
 * Reads a world, to be played. Throws `invalid-world`, naming each file and place, if a file is bad
 * or a reference dangles; or `newer-format`.
 *
 * @param extensions - The kinds of attack that it names beyond ours. The world keeps them, for every game in it.
 */
export function parseWorld(source: WorldSource, extensions?: Extensions): World {
  return parseWorldBy(valuesOf(source), 2, extensions);
}

/**
 * Every mistake that can be found in a world without playing it. Throws `invalid-world` only if a
 * file cannot be read at all. Repeated keys are found when the source is a function,
 * and images are checked when that gives bytes.
 */
export function checkWorld(source: WorldSource, extensions?: Extensions): Finding[] {
  const world = readWorld(valuesOf(source), extensions);
  const finders = [
    findDangling,
    findBadTiles,
    findOpenMaps,
    findIgnoredSettings,
    findIgnoredObjects,
    findForeign,
    findUnreachable,
    findDeadEnds,
    findUnworkable,
    findUntranslated,
    findUnknownLooks,
    findUnknownInPresentation,
  ];
  return [
    ...finders.flatMap((find) => find(world)),
    ...findRepeatedKeys(world, source),
    ...findBadImages(world, source),
  ];
}

function valuesOf(source: WorldSource): WorldValues {
  return typeof source === "function" ? (path) => parseFile(readFile(source, path)) : source;
}

// So that a plain `readFileSync` will do, and a missing file is reported beside the other faults.
function readFile(read: (path: string) => string | Uint8Array, path: string): string | Uint8Array {
  try {
    return read(path);
  } catch (error) {
    if (isTartariaError(error) || !isObject(error) || !("code" in error)) throw error;
    throw new TartariaError("unreadable-file", describeSystemError(error));
  }
}
