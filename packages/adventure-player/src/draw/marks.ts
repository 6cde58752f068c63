import { type Mark, PIXEL } from "@tartaria/adventure";
import { dotsAlong, dotsAround } from "./dots.js";
import { INK, type Painter, toPixels } from "./painter.js";

/** The px between two dots of a line. */
const SPACING = 6;
/** The dots of a ring are closer, so that rings which overlap can be told apart. */
const RING_SPACING = 3;

/** Draws the warning of an attack from an extension, in the dots of the built-in ones. */
export function drawMark(painter: Painter, mark: Mark, time: number): void {
  const at = toPixels(mark);
  if (mark.shape === "line")
    return painter.dots(INK.red, dotsAlong(at, toPixels(mark.to), SPACING, time >> 1), 2);
  const ring = (color: string, radius: number, size: number): void =>
    painter.dots(color, dotsAround(at, radius, RING_SPACING, time / 12), size);
  const radius = mark.radius / PIXEL;
  if (!mark.landed) return ring(INK.red, radius, 2);
  ring(INK.yellow, radius, 4);
  ring(INK.white, radius / 2, 4);
}
