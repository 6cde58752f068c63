import type { Bounds } from "./format.js";
import type { TileLayer } from "./layers.js";
import type { TiledMap } from "./map.js";
import { imagePartOf, tilesetOf } from "./tileset.js";

/** How a tile is drawn. Its rectangle is the part of `image` to copy, in that image's pixels. */
export interface TilePicture extends Bounds {
  /** The path of its image, as in {@link TilesetImage.path}. */
  readonly image: string;
  /** The name of its tileset. */
  readonly tileset: string;
  /** Its id within that tileset. */
  readonly id: number;
  /** A colour of the image that stands for no paint, as `#rrggbb`. */
  readonly transparent: string | undefined;
  /** The width and height to draw it at on a tile layer, in the map's pixels. */
  readonly size: readonly [number, number];
  /** How far right and down its bottom left corner is from its cell's, in the map's pixels. */
  readonly offset: readonly [number, number];
  /** The tiles to show in its place in turn, each for some milliseconds. Empty if it is still. */
  readonly frames: readonly { readonly gid: number; readonly duration: number }[];
}

/** The tile of a layer at a column and a row from the map's corner, or 0. */
export function gidAt(map: TiledMap, layer: TileLayer, column: number, row: number): number {
  const [x, y] = [column + map.x - layer.x, row + map.y - layer.y];
  return x >= 0 && x < layer.width ? (layer.gids[y * layer.width + x] ?? 0) : 0;
}

/** The ids of a place's visible tiles from the bottom up, by column and row from the map's corner. */
export function tilesAt(map: TiledMap, column: number, row: number): number[] {
  return map.layers
    .map((layer) => (layer.visible ? gidAt(map, layer, column, row) : 0))
    .filter(Boolean);
}

/** How to draw a tile of a map, or undefined if no tileset has an image for it. */
export function pictureOf(map: TiledMap, gid: number): TilePicture | undefined {
  const tileset = tilesetOf(map.tilesets, gid);
  if (!tileset) return undefined;
  const { firstgid, tileoffset } = tileset;
  const part = imagePartOf(tileset, gid - firstgid);
  if (!part) return undefined;
  const natural = [part.width, part.height] as const;
  const room = tileset.tilerendersize === "grid" ? map.tileSize : natural;
  const stretch = [room[0] / part.width, room[1] / part.height] as const;
  const fit = Math.min(...stretch);
  const [scaleX, scaleY] = tileset.fillmode === "preserve-aspect-fit" ? [fit, fit] : stretch;
  const size = [part.width * scaleX, part.height * scaleY] as const;
  const animation = tileset.tiles.get(gid - firstgid)?.animation ?? [];
  return {
    ...part,
    tileset: tileset.name,
    id: gid - firstgid,
    transparent: tileset.transparentcolor,
    size,
    // A picture that keeps its proportions is centred in the room that it has.
    offset: [
      tileoffset.x * scaleX + (room[0] - size[0]) / 2,
      tileoffset.y * scaleY - (room[1] - size[1]) / 2,
    ],
    frames: animation.map(({ tileid, duration }) => ({ gid: firstgid + tileid, duration })),
  };
}
