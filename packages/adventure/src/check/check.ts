import type { Reading } from "../tiled/format.js";
import type { Extensions } from "../world/extensions.js";
import { INVALID_WORLD, readWorld, type World, type WorldSource } from "../world/world.js";
import { findBadImages, findUnknownLooks } from "./art.js";
import { findDeadEnds } from "./dialogues.js";
import { withoutTileProperties } from "./inherited.js";
import { findIgnoredObjects } from "./objects.js";
import { findUnknownInPresentation } from "./presentation.js";
import { findUnreachable } from "./reach.js";
import { findDangling } from "./references.js";
import type { Finding } from "./scripts.js";
import { findIgnoredSettings } from "./settings.js";
import { findUntranslated } from "./texts.js";
import { findBadTiles } from "./tiles.js";

/**
 * Reads a world, to be played. Throws `invalid-world`, naming each file and place, if a file is bad
 * or a reference dangles; or `newer-format`.
 *
 * @param extensions - The kinds of attack that it names beyond ours. The world keeps them, for every game in it.
 */
export function parseWorld(source: WorldSource, extensions?: Extensions): World {
  return parseWorldBy(source, 2, extensions);
}

/** As {@link parseWorld}, with a given reading of the maps. */
export function parseWorldBy(
  source: WorldSource,
  reading: Reading,
  extensions?: Extensions,
): World {
  const world = readWorld(source, extensions, reading);
  const dangling = findDangling(world);
  if (dangling.length === 0) return world;
  const plainer = withoutTileProperties(world, dangling);
  if (findDangling(plainer).length === 0) return plainer;
  throw INVALID_WORLD.with(dangling);
}

/**
 * Every mistake that can be found in a world without playing it. Throws `invalid-world` only if a
 * file cannot be read at all. Images are checked when the source is a function that gives bytes.
 */
export function checkWorld(source: WorldSource, extensions?: Extensions): Finding[] {
  const world = readWorld(source, extensions);
  const finders = [
    findDangling,
    findBadTiles,
    findIgnoredSettings,
    findIgnoredObjects,
    findUnreachable,
    findDeadEnds,
    findUntranslated,
    findUnknownLooks,
    findUnknownInPresentation,
  ];
  return [...finders.flatMap((find) => find(world)), ...findBadImages(world, source)];
}
