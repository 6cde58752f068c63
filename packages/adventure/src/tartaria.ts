/**
 * The world of Tartaria, where Max the archer is sent by the High Mage Robert.
 *
 * @module @tartaria/adventure/tartaria
 */
import { parseWorldBy } from "./check/parse.js";
import { WORLD_JSON } from "./generated/world.js";
import type { World } from "./world/world.js";

/** Reads the world. It takes some milliseconds, so keep the result for any number of games. */
export function loadTartaria(): World {
  return parseWorldBy(JSON.parse(WORLD_JSON), 2);
}
