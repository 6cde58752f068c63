// The geometry of objects that are turned, round or many-sided.
import type { Bounds } from "./format.js";

type Point = { readonly x: number; readonly y: number };

/** The form of an object, in the map's pixels. Its rectangle is the one that it has before it is turned. */
export interface Shape extends Bounds {
  /** What Tiled drew. A tile, a text and a point are rectangles, the last of no size. */
  readonly shape: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline";
  /** Degrees clockwise that its rectangle is turned about its own middle. */
  readonly rotation: number;
  /** The points of a polyline or polygon, already turned. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
}

const PRECISION = 2 ** 30;

/** A point, turned clockwise about the origin. */
export function turn({ x, y }: Point, degrees: number): Point {
  if (degrees === 0) return { x, y };
  // Runtimes differ in the last bits of a sine. Rounding hides that, and makes right angles exact.
  const radians = ((degrees % 360) * Math.PI) / 180;
  const cos = Math.round(Math.cos(radians) * PRECISION) / PRECISION;
  const sin = Math.round(Math.sin(radians) * PRECISION) / PRECISION;
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The least upright rectangle that holds a shape. */
export function boxOf(shape: Shape): Bounds {
  if (shape.shape === "polygon" && shape.points.length > 0) return boxOfPoints(shape.points);
  const across = turn({ x: shape.width, y: 0 }, shape.rotation);
  const down = turn({ x: 0, y: shape.height }, shape.rotation);
  const width = Math.abs(across.x) + Math.abs(down.x);
  const height = Math.abs(across.y) + Math.abs(down.y);
  const middle = middleOf(shape);
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

/** Whether a point is in a shape. */
export function holds(shape: Shape, point: Point): boolean {
  if (shape.shape === "polygon") return isInPolygon(shape.points, point);
  const middle = middleOf(shape);
  const upright = turn({ x: point.x - middle.x, y: point.y - middle.y }, -shape.rotation);
  const [x, y] = [Math.abs(upright.x), Math.abs(upright.y)];
  const [halfWidth, halfHeight] = [shape.width / 2, shape.height / 2];
  if (shape.shape === "ellipse") return squared(x / halfWidth, y / halfHeight) <= 1;
  // A capsule is a rectangle whose corners are as round as they can be.
  const radius = shape.shape === "capsule" ? Math.min(halfWidth, halfHeight) : 0;
  const beyondX = Math.max(0, x - halfWidth + radius);
  const beyondY = Math.max(0, y - halfHeight + radius);
  return squared(beyondX, beyondY) <= radius * radius;
}

function middleOf({ x, y, width, height }: Bounds): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function squared(x: number, y: number): number {
  return x * x + y * y;
}

function boxOfPoints(points: readonly Point[]): Bounds {
  const least = (of: (point: Point) => number): number =>
    points.reduce((low, point) => Math.min(low, of(point)), Infinity);
  const [x, y] = [least((point) => point.x), least((point) => point.y)];
  return { x, y, width: -least((point) => -point.x) - x, height: -least((point) => -point.y) - y };
}

// The even-odd rule, by which Tiled fills one: a ray to the right crosses an odd number of sides.
function isInPolygon(corners: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  let from = corners.at(-1);
  for (const to of corners) {
    if (from && from.y > y !== to.y > y) {
      const crossing = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
      if (crossing > x) inside = !inside;
    }
    from = to;
  }
  return inside;
}
