import { type EnemyView, type Mark, PIXEL, type Point, TILE } from "@tartaria/adventure";
import { reachOf, tileOf } from "@tartaria/adventure/front-end";
import type { Cell } from "./looks.js";

/** Ground that an attack is about to hit. */
export const WARNING: Cell = { glyph: "××", ink: 231, paper: 124 };

/** Ground that is being hit. */
export const LANDED: Cell = { glyph: "**", ink: 196, paper: 226 };

/** How a mark is shown. */
export function markCell(mark: Mark): Cell {
  return mark.shape === "circle" && mark.landed ? LANDED : WARNING;
}

/** The tiles of a straight line, in order. */
export function tilesAlong(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const steps = Math.ceil(Math.max(Math.abs(across), Math.abs(down), 1) / TILE);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: tileOf(from.x + (across * step) / steps),
    y: tileOf(from.y + (down * step) / steps),
  }));
}

/** The tiles that an enemy is about to charge over. */
export function tilesOfCharge({ x, y, facing, threat, marks }: EnemyView): Point[] {
  if (threat?.kind !== "charge" || marks.length > 0) return [];
  const scale = (reachOf(threat) * PIXEL) / (Math.hypot(facing.x, facing.y) || 1);
  return tilesAlong({ x, y }, { x: x + facing.x * scale, y: y + facing.y * scale });
}

/** The tiles that a mark touches, so that a hero who stands on no marked tile is safe from a circle. */
export function tilesUnder(mark: Mark): Point[] {
  const { x, y } = mark;
  if (mark.shape === "line") return tilesAlong(mark, mark.to);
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
