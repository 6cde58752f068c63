// The table is measured in half heads, so that a double can lie across the middle of a face.

/** The side of a head. */
export const HEAD = 2;

/** A place, or a step. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle by its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Right, down, left and up. */
export const WAYS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The square of the head whose corner is so far from a point. */
export function cellAt(from: Point, way: Point = from, distance = 0): Box {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance, width: HEAD, height: HEAD };
}

/** The smallest box that holds some others. */
export function around(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A box with a margin on its sides, and one above and below. */
export function grown({ x, y, width, height }: Box, sides: number, ends: number): Box {
  return { x: x - sides, y: y - ends, width: width + 2 * sides, height: height + 2 * ends };
}

/** Whether two boxes share some area. Sharing an edge is not enough. */
export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** Whether two boxes overlap, or lie edge to edge, anywhere but along one cell of the second. */
export function touchBeyond(box: Box, other: Box, cell: Box): boolean {
  return [grown(box, 1, 0), grown(box, 0, 1)].some(
    (reach) =>
      overlap(reach, other) &&
      (Math.max(reach.x, other.x) < cell.x ||
        Math.max(reach.y, other.y) < cell.y ||
        Math.min(reach.x + reach.width, other.x + other.width) > cell.x + HEAD ||
        Math.min(reach.y + reach.height, other.y + other.height) > cell.y + HEAD),
  );
}
