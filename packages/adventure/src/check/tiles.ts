import { because, type Cause } from "@tartaria/core";
import type { TileLayer } from "../tiled/layers.js";
import type { TiledMap } from "../tiled/map.js";
import { tilesetOf } from "../tiled/tileset.js";
import { type Area, placeOf, TERRAIN } from "../world/area.js";
import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";
import { ignored } from "./settings.js";

const COLLISION = because("collision-shapes", {
  en: 'it has "collides", or shapes from the Tile Collision Editor, and yet can be walked on. Put "collisions": true in world.json, or give this tile the property "terrain"',
  es: 'tiene "collides", o formas del editor de colisiones (Tile Collision Editor), y aun así se puede pisar. Pon "collisions": true en world.json, o da a esta casilla la propiedad "terrain"',
});
const NOTHING_SOLID = because("nothing-solid", {
  en: 'none of its tiles is solid, so the hero walks over them all. Give its walls the property "terrain": "wall" in the tileset',
  es: 'ninguna de sus casillas es sólida, así que el héroe las pisa todas. Da a sus muros la propiedad "terrain": "wall" en el conjunto de patrones',
});

/** Every map on which no tile is a wall or water. */
export function findOpenMaps({ areas, content }: World): Finding[] {
  return [...areas.values()].flatMap(({ id, tiled: { layers, tiles } }) => {
    const isSolid = (gid: number): boolean => (tiles.get(gid)?.terrain ?? "ground") !== "ground";
    if (layers.some(({ gids }) => gids.some(isSolid))) return [];
    return ignored(content.maps[id] ?? "", NOTHING_SOLID);
  });
}

/**
 * Tiles that no tileset has, and tiles that only `collisions` would make solid. Each layer is
 * told of once, at the first such tile.
 */
export function findBadTiles({ areas, content }: World): Finding[] {
  return [...areas.values()].flatMap((area) => {
    const { id, tiled } = area;
    const file = content.maps[id];
    const exists = tileTest(tiled);
    const inLayers = tiled.layers.flatMap((layer) => {
      const { name, gids, width, x, y } = layer;
      const at = (index: number): string =>
        `${file}: ${name} (${x + (index % width)}, ${y + Math.floor(index / width)})`;
      const used = [...new Set(gids)].filter((gid) => gid !== 0);
      const unknown = used.find((gid) => !exists(gid));
      const open = findOpenTile(
        area,
        layer,
        new Set(used.filter((gid) => onlyCollides(tiled, gid))),
      );
      const found: Finding[] = [];
      if (unknown)
        found.push({ kind: "dangling", path: at(gids.indexOf(unknown)), ...noTile(unknown) });
      if (open >= 0) found.push({ kind: "ignored", path: at(open), ...COLLISION });
      return found;
    });
    const inObjects = tiled.objects
      .filter(({ gid }) => gid !== 0 && !exists(gid))
      .map(
        (object): Finding => ({
          kind: "dangling",
          path: `${file}: ${placeOf(object)}`,
          ...noTile(object.gid),
        }),
      );
    return [...inLayers, ...inObjects];
  });
}

function tileTest({ tiles, tilesets }: TiledMap): (gid: number) => boolean {
  const last = [...tiles.keys()].reduce((most, gid) => Math.max(most, gid), 0);
  return (gid) => {
    const tileset = tilesetOf(tilesets, gid);
    if (!tileset) return false;
    const id = gid - tileset.firstgid;
    if (tileset.isCollection) return tileset.tiles.has(id);
    // Tiled always states the count. A tileset that a program wrote may only list its tiles.
    if (tileset.tilecount === undefined) return gid <= last;
    return id < tileset.tilecount || tileset.tiles.has(id);
  };
}

function onlyCollides({ tilesets }: TiledMap, gid: number): boolean {
  const tileset = tilesetOf(tilesets, gid);
  const tile = tileset?.tiles.get(gid - tileset.firstgid);
  return tile?.collides === true && !tile.info.terrain;
}

// The index in a layer of the first of some tiles that can be walked on, or -1.
function findOpenTile(area: Area, layer: TileLayer, among: ReadonlySet<number>): number {
  if (among.size === 0) return -1;
  return layer.gids.findIndex((gid, index) => {
    const column = layer.x - area.tiled.x + (index % layer.width);
    const row = layer.y - area.tiled.y + Math.floor(index / layer.width);
    return among.has(gid) && area.terrain[row * area.width + column] === TERRAIN.ground;
  });
}

function noTile(gid: number): Cause {
  return because("unknown-tile", {
    en: "no tileset has the tile {gid}",
    es: "ningún conjunto de patrones tiene el {gid}",
    values: { gid },
  });
}
