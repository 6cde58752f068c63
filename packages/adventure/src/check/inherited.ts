import { type Area, makeArea, thingId } from "../world/area.js";
import type { World } from "../world/world.js";
import { type Finding, pathInFiles } from "./scripts.js";

/**
 * The same world, but that the things with these findings take no properties from their tiles.
 * Reading 1 passed those over, so a wrong name among them must not stop a world from loading.
 */
export function withoutTileProperties(world: World, findings: readonly Finding[]): World {
  const paths = new Set(findings.map(({ path }) => path));
  const isAtFault = (id: string): boolean => paths.has(pathInFiles(world, id));
  const areas = [...world.areas.values()].map(({ id, tiled }): Area => {
    const objects = tiled.objects.map((object) =>
      isAtFault(thingId(id, object)) ? { ...object, inherited: {} } : object,
    );
    return makeArea(id, { ...tiled, objects });
  });
  return {
    ...world,
    areas: new Map(areas.map((area) => [area.id, area])),
    things: new Map(areas.flatMap(({ things }) => things.map((thing) => [thing.id, thing]))),
  };
}
