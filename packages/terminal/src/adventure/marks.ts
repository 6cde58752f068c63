import { type Mark, type Point, TILE } from "@tartaria/adventure";
import { tileOf } from "@tartaria/adventure/front-end";
import type { Cell } from "./looks.js";

/** Ground that an attack is about to hit. */
export const WARNING: Cell = { glyph: "××", ink: 231, paper: 124 };

const LANDED: Cell = { glyph: "**", ink: 196, paper: 226 };

/** How a mark is shown. */
export function markCell(mark: Mark): Cell {
  return mark.shape === "circle" && mark.landed ? LANDED : WARNING;
}

/** The tiles that a mark touches, so that a hero who stands on no marked tile is safe from a circle. */
export function tilesUnder(mark: Mark): Point[] {
  const { x, y } = mark;
  if (mark.shape === "line") {
    return [0, 0.25, 0.5, 0.75, 1].map((share) => ({
      x: tileOf(x + (mark.to.x - x) * share),
      y: tileOf(y + (mark.to.y - y) * share),
    }));
  }
  const gap = (coordinate: number, tile: number): number =>
    Math.max(0, tile * TILE - coordinate, coordinate - (tile + 1) * TILE);
  const { radius } = mark;
  const tiles: Point[] = [];
  for (let row = tileOf(y - radius); row <= tileOf(y + radius); row++) {
    for (let column = tileOf(x - radius); column <= tileOf(x + radius); column++) {
      if (Math.hypot(gap(x, column), gap(y, row)) < radius) tiles.push({ x: column, y: row });
    }
  }
  return tiles;
}
