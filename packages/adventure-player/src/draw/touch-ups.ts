// What no one tile of Tartaria's tileset can show: the shadow of the wall next to it, and ripples far from a shore.
// A world's own tiles are left as they were drawn.

import type { Bounds } from "@tartaria/adventure";
import { gidAt } from "@tartaria/adventure/front-end";
import type { MapArt } from "./map-art.js";
import { type Painter, scatter } from "./painter.js";
import { frameAt, type Rhythm } from "./tiles.js";
import { SIDE } from "./units.js";

/** In step with the waves of the water's tiles. */
export const RIPPLES: Rhythm = [183, 183, 183, 183];

const WATER = 2;
const SHADOW = "#18144042";
const CASTS_SHADOW = /^(cliff|rock|masonry|timber|house)$/;

/** Adds shadows and ripples to a rectangle of cells. Returns whether there is a ripple. */
export function touchUp(
  painter: Painter,
  art: MapArt,
  cells: Bounds,
  milliseconds: number,
): boolean {
  const { width, height } = art.area;
  const moment = frameAt(RIPPLES, milliseconds);
  let ripples = false;
  for (let row = cells.y; row < Math.min(height, cells.y + cells.height); row++) {
    for (let column = cells.x; column < Math.min(width, cells.x + cells.width); column++) {
      drawShadow(painter, art, column, row);
      if (!hasRipple(art, column, row)) continue;
      const tile = row * width + column;
      const x = column * SIDE + 3 + 10 * scatter(row, column);
      const y = row * SIDE + 2 + 12 * scatter(tile, 1);
      painter.sprite("ripple", moment + 4 * scatter(tile, 2), x, y);
      ripples = true;
    }
  }
  return ripples;
}

function drawShadow(painter: Painter, art: MapArt, column: number, row: number): void {
  const castsShadow = (x: number, y: number): boolean => hasOurTile(art, x, y, CASTS_SHADOW);
  if (castsShadow(column, row)) return;
  const [x, y] = [column * SIDE, row * SIDE];
  const depth = castsShadow(column, row - 1) ? 4 : 0;
  if (depth > 0) painter.box(SHADOW, x, y, SIDE, depth);
  if (castsShadow(column - 1, row)) painter.box(SHADOW, x, y + depth, 2, SIDE - depth);
}

function hasRipple(art: MapArt, column: number, row: number): boolean {
  const { terrain, width } = art.area;
  const tile = row * width + column;
  const isOpen = [0, -1, 1, -width, width].every((step) => terrain[tile + step] === WATER);
  return isOpen && scatter(column, row) <= 0.55 && hasOurTile(art, column, row, /^water$/);
}

function hasOurTile(art: MapArt, column: number, row: number, looks: RegExp): boolean {
  const { tiled } = art.area;
  return art.under.some((layer) => {
    const gid = layer.type === "tiles" ? gidAt(tiled, layer, column, row) : 0;
    return gid > 0 && looks.test(tiled.tiles.get(gid)?.look ?? "") && art.tiles.get(gid)?.isOurs;
  });
}
