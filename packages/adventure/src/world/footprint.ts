import { type Bounds, INVALID_MAP } from "../tiled/format.js";
import type { TiledMap } from "../tiled/map.js";
import { boxOf, holds, type Shape } from "../tiled/shape.js";

type Tile = { readonly x: number; readonly y: number };

/** The shape of an exit or a zone that does not fill its rectangle, and the grid that it lies on. */
export interface Outline {
  readonly shape: Shape;
  readonly grid: Pick<TiledMap, "x" | "y" | "tileSize">;
}

/** Where an object is, in tiles from the map's corner. */
export interface Footprint extends Bounds {
  readonly route: readonly Tile[];
  readonly outline: Outline | undefined;
}

/**
 * Whether a thing is on a tile of its map. An exit or a zone that is turned, round or a polygon is
 * on those tiles of its rectangle whose middles it holds.
 */
export function coversTile(thing: Bounds, column: number, row: number): boolean {
  const { x, y, width, height, outline } = thing as Footprint;
  if (column < x || column >= x + width || row < y || row >= y + height) return false;
  if (!outline) return true;
  const { shape, grid } = outline;
  return holds(shape, {
    x: (grid.x + column + 0.5) * grid.tileSize[0],
    y: (grid.y + row + 0.5) * grid.tileSize[1],
  });
}

/** The tiles that a thing covers. */
export function tilesOf(thing: Bounds, area: { readonly width: number }): number[] {
  const { x, y, width, height } = thing;
  const tiles: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++)
      if (coversTile(thing, column, row)) tiles.push(row * area.width + column);
  }
  return tiles;
}

/**
 * Finds an object's tiles. Throws `invalid-map` if it is off the map.
 *
 * @param spreads - Whether it may cover more than the tile under its middle.
 */
export function footprintOf(map: TiledMap, shape: Shape, spreads: boolean): Footprint {
  const [tileWidth, tileHeight] = map.tileSize;
  const tileOf = (x: number, y: number): Tile => {
    const tile = { x: Math.floor(x / tileWidth) - map.x, y: Math.floor(y / tileHeight) - map.y };
    if (tile.x >= 0 && tile.y >= 0 && tile.x < map.width && tile.y < map.height) return tile;
    throw INVALID_MAP.because("", "outside-map", {
      en: "it lies outside the map",
      es: "está fuera del mapa",
    });
  };
  const isBox = shape.shape === "rectangle" && shape.rotation === 0;
  const isShaped = spreads && !isBox && shape.shape !== "polyline";
  const box = isShaped ? withinMap(boxOf(shape), map) : shape;
  // A rectangle covers the tiles whose middles it holds, so it need not be snapped to the grid.
  const insetX = spreads ? Math.min(box.width, tileWidth) / 2 : box.width / 2;
  const insetY = spreads ? Math.min(box.height, tileHeight) / 2 : box.height / 2;
  const first = tileOf(box.x + insetX, box.y + insetY);
  const last = tileOf(box.x + box.width - insetX, box.y + box.height - insetY);
  const [width, height] = [last.x - first.x + 1, last.y - first.y + 1];
  const fillsBox =
    width * height === 1 || (shape.shape === "rectangle" && shape.rotation % 90 === 0);
  const grid = { x: map.x, y: map.y, tileSize: map.tileSize };
  return {
    ...first,
    width,
    height,
    route: isShaped ? [] : shape.points.map(({ x, y }) => tileOf(x, y)),
    outline: isShaped && !fillsBox ? { shape, grid } : undefined,
  };
}

// The part of a rectangle of pixels that is on the map, or all of it if none is.
function withinMap(box: Bounds, { x, y, width, height, tileSize }: TiledMap): Bounds {
  const left = Math.max(box.x, x * tileSize[0]);
  const top = Math.max(box.y, y * tileSize[1]);
  const right = Math.min(box.x + box.width, (x + width) * tileSize[0]);
  const bottom = Math.min(box.y + box.height, (y + height) * tileSize[1]);
  if (right <= left || bottom <= top) return box;
  return { x: left, y: top, width: right - left, height: bottom - top };
}
