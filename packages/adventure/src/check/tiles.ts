import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";

/** The first tile of each layer that is past the end of every tileset. */
export function findUnknownTiles({ areas, content }: World): Finding[] {
  return [...areas.values()].flatMap(({ id, tiled }) => {
    const last = [...tiled.tiles.keys()].reduce((most, gid) => Math.max(most, gid), 0);
    return tiled.layers.flatMap(({ name, gids, width, x, y }): Finding[] => {
      const index = gids.findIndex((gid) => gid > last);
      if (index < 0) return [];
      const place = `${x + (index % width)}, ${y + Math.floor(index / width)}`;
      const message = {
        en: `no tileset has the tile ${gids[index]}`,
        es: `ningún conjunto de patrones tiene el ${gids[index]}`,
      };
      return [{ kind: "dangling", path: `${content.maps[id]}: ${name} (${place})`, message }];
    });
  });
}
