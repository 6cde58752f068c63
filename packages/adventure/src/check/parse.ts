import type { Reading } from "../tiled/format.js";
import type { Extensions } from "../world/extensions.js";
import { INVALID_WORLD, readWorld, type World, type WorldValues } from "../world/world.js";
import { findForeign } from "./foreign.js";
import { withoutTileProperties } from "./inherited.js";
import { findIgnoredObjects } from "./objects.js";
import { findDangling } from "./references.js";

/** As `parseWorld`, for files that are JSON values already, and with a given reading of the maps. */
export function parseWorldBy(
  source: WorldValues,
  reading: Reading,
  extensions?: Extensions,
): World {
  const world = readWorld(source, extensions, reading);
  const dangling = findDangling(world);
  if (dangling.length === 0) return world;
  const plainer = withoutTileProperties(world, dangling);
  if (findDangling(plainer).length === 0) return plainer;
  // A name may dangle only because its object was passed over.
  const slips = [...findForeign(world), ...findIgnoredObjects(world)].filter(
    ({ code, values }) => code === "missing-property" || "meant" in values,
  );
  throw INVALID_WORLD.with([...dangling, ...slips]);
}
