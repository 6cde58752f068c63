import { because, type Cause } from "@tartaria/core";
import type { TileLayer } from "../tiled/layers.js";
import type { TiledMap } from "../tiled/map.js";
import { tilesetOf } from "../tiled/tileset.js";
import { type Area, placeOf, TERRAIN } from "../world/area.js";
import type { World } from "../world/world.js";
import type { Finding } from "./scripts.js";

const COLLISION = because("collision-shapes", {
  en: 'the shapes of the Tile Collision Editor are not read. Give this tile the property "terrain": "wall", or "ground" if it may be walked on',
  es: 'no se leen las formas del editor de colisiones (Tile Collision Editor). Pon a esta casilla la propiedad "terrain": "wall", o "ground" si se puede pisar',
});

/**
 * Tiles that no tileset has, and tiles that only collision shapes would make solid. Each layer is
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
        new Set(used.filter((gid) => hasOnlyShapes(tiled, gid))),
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

function hasOnlyShapes({ tilesets }: TiledMap, gid: number): boolean {
  const tileset = tilesetOf(tilesets, gid);
  const tile = tileset?.tiles.get(gid - tileset.firstgid);
  return tile?.hasCollisionShapes === true && !tile.info.terrain;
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
