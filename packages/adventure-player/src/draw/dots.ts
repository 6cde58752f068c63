// Lines and rings of dots, which signs on the ground are made of.
import type { Point } from "@tartaria/adventure";

/** Places along a line, some px apart. They move along it as `shift` grows. */
export function dotsAlong(from: Point, to: Point, spacing: number, shift: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const dots: Point[] = [];
  for (let along = shift % spacing; along < length; along += spacing) {
    const share = along / length;
    dots.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return dots;
}

/** Places round a circle, about some px apart. They have turned by `shift` of those gaps. */
export function dotsAround({ x, y }: Point, radius: number, spacing: number, shift = 0): Point[] {
  const length = Math.max(8, Math.round((2 * Math.PI * radius) / spacing));
  return Array.from({ length }, (_, dot) => {
    const angle = (2 * Math.PI * (dot + shift)) / length;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
