import { type Mark, PIXEL } from "@tartaria/adventure";
import { INK, type Painter, toPixels } from "./painter.js";

/** The px between two dots of a line. */
const SPACING = 6;
/** The dots of a ring are closer, so that rings which overlap can be told apart. */
const RING_SPACING = 3;

/** Draws the warning of an attack from an extension, in the dots of the built-in ones. */
export function drawMark(painter: Painter, mark: Mark, time: number): void {
  const { x, y } = toPixels(mark);
  if (mark.shape === "line") {
    const to = toPixels(mark.to);
    const length = Math.hypot(to.x - x, to.y - y);
    for (let along = (time >> 1) % SPACING; along < length; along += SPACING) {
      const share = along / length;
      painter.box(INK.red, x - 1 + (to.x - x) * share, y - 1 + (to.y - y) * share, 2);
    }
    return;
  }
  const ring = (color: string, radius: number, size: number): void => {
    const dots = Math.max(8, Math.round((2 * Math.PI * radius) / RING_SPACING));
    for (let dot = 0; dot < dots; dot++) {
      const angle = (2 * Math.PI * (dot + time / 12)) / dots;
      const [left, top] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      painter.box(color, left - size / 2, top - size / 2, size);
    }
  };
  const radius = mark.radius / PIXEL;
  if (!mark.landed) return ring(INK.red, radius, 2);
  ring(INK.yellow, radius, 4);
  ring(INK.white, radius / 2, 4);
}
