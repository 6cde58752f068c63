import type { Point } from "./world/area.js";

/** Ticks to a second. Each input is one. */
export const TICKS_PER_SECOND = 60;

/** Units of position to a pixel. It is a multiple of 60, so every whole speed in px/s is exact. */
export const PIXEL = 3840;

/** Units of position to a tile of 16 px. */
export const TILE = 16 * PIXEL;

/** A speed in px/s, as units a tick. */
export function perTick(speed: number): number {
  return (speed * PIXEL) / TICKS_PER_SECOND;
}

/** The middle of a tile. */
export function middleOf(tile: Point): Point {
  return { x: tile.x * TILE + TILE / 2, y: tile.y * TILE + TILE / 2 };
}

/** The tile that a coordinate is in. */
export function tileOf(coordinate: number): number {
  return Math.floor(coordinate / TILE);
}

/** How far apart two places are. Unlike `hypot`, `sqrt` gives the same bits in every runtime. */
export function distance(one: Point, other: Point): number {
  const x = other.x - one.x;
  const y = other.y - one.y;
  return Math.sqrt(x * x + y * y);
}

/** A direction as whole units, no longer than a length. */
export function scaled(x: number, y: number, length: number): Point {
  const size = Math.sqrt(x * x + y * y) || 1;
  // `| 0` also turns -0, which JSON cannot keep, into 0.
  return { x: ((x * length) / size) | 0, y: ((y * length) / size) | 0 };
}

/** A step of a length from one place towards another. */
export function towards(from: Point, to: Point, length: number): Point {
  return scaled(to.x - from.x, to.y - from.y, length);
}
