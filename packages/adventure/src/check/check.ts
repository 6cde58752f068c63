import { TartariaError } from "@tartaria/core";
import { INVALID_WORLD, readWorld, type World, type WorldSource } from "../world/world.js";
import { findDeadEnds } from "./dialogues.js";
import { findUnreachable } from "./reach.js";
import { findDangling } from "./references.js";
import type { Finding } from "./scripts.js";
import { findUntranslated } from "./texts.js";
import { findUnknownTiles } from "./tiles.js";

/**
 * Reads a world, to be played. Throws `invalid-world`, naming each file and place, if a file is bad
 * or a reference dangles; or `newer-format`.
 */
export function parseWorld(source: WorldSource): World {
  const world = readWorld(source);
  const dangling = findDangling(world);
  if (dangling.length === 0) return world;
  throw new TartariaError("invalid-world", INVALID_WORLD, dangling);
}

/**
 * Every mistake that can be found in a world without playing it. Throws `invalid-world` only if a
 * file cannot be read at all.
 */
export function checkWorld(source: WorldSource): Finding[] {
  const world = readWorld(source);
  return [findDangling, findUnknownTiles, findUnreachable, findDeadEnds, findUntranslated].flatMap(
    (find) => find(world),
  );
}
