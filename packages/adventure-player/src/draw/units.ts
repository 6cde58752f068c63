import { TICKS_PER_SECOND } from "@tartaria/adventure";

/** The side of a tile in px, which everything is laid out in, however many pixels a world's tiles have. */
export const SIDE = 16;

/** From the middle of a body down to its feet, in px. */
export const FEET = 6;

/** Ticks of animation, in the milliseconds that Tiled times its frames in. */
export function toMilliseconds(ticks: number): number {
  return (ticks * 1000) / TICKS_PER_SECOND;
}
