import type { Body } from "../state.js";
import { distance, middleOf, PIXEL, TILE, tileOf } from "../units.js";
import { type Point, TERRAIN } from "../world/area.js";
import { covers, type LiveMap, terrainAt } from "./live-map.js";

/** Half the side of a body's box. Three pixels to spare on each side let it through any doorway. */
const HALF = 5 * PIXEL;
/** No step is longer, so none can jump a wall. */
export const LONGEST_STEP = 4 * PIXEL;
/** How far from a gap's middle a walker is still eased into it. */
const CORNER_REACH = 11 * PIXEL;

/** An exit draws in a walker from the whole of the next lane. */
const DOOR_REACH = 22 * PIXEL;

type Axis = "x" | "y";

/** Whether a body could stand here. */
export function isFree(liveMap: LiveMap, x: number, y: number): boolean {
  const left = tileOf(x - HALF);
  const right = tileOf(x + HALF - 1);
  const top = tileOf(y - HALF);
  const bottom = tileOf(y + HALF - 1);
  return !(
    terrainAt(liveMap, left, top) ||
    terrainAt(liveMap, right, top) ||
    terrainAt(liveMap, left, bottom) ||
    terrainAt(liveMap, right, bottom)
  );
}

/** Moves a body as far as walls allow, sliding along them. Returns whether it went all the way. */
export function slide(liveMap: LiveMap, body: Body, { x, y }: Point): boolean {
  const steps = Math.ceil(Math.max(Math.abs(x), Math.abs(y)) / LONGEST_STEP);
  if (
    steps === 1 &&
    isFree(liveMap, body.x + x, body.y) &&
    isFree(liveMap, body.x + x, body.y + y)
  ) {
    body.x += x;
    body.y += y;
    return true;
  }
  let clear = true;
  for (let step = 0; step < steps; step++) {
    clear = advance(liveMap, body, "x", part(x, step, steps)) && clear;
    clear = advance(liveMap, body, "y", part(y, step, steps)) && clear;
  }
  return clear;
}

/** Like {@link slide}, but a body that walks straight into a corner is eased round it. */
export function walk(liveMap: LiveMap, body: Body, step: Point): void {
  const { x, y } = body;
  if (slide(liveMap, body, step) || (step.x !== 0 && step.y !== 0)) return;
  const [ahead, across] = step.x === 0 ? (["y", "x"] as const) : (["x", "y"] as const);
  const left = Math.abs(step[ahead]) - Math.abs(body.x - x) - Math.abs(body.y - y);
  const own = tileOf(body[across]) * TILE + TILE / 2;
  for (const lane of [own, own - TILE, own + TILE]) {
    const offset = lane - body[across];
    const probe = { x: lane, y: lane, [ahead]: body[ahead] + Math.sign(step[ahead]) };
    const isDoor = liveMap.exits.some((exit) =>
      covers(exit, { ...probe, [ahead]: body[ahead] + Math.sign(step[ahead]) * (TILE / 2) }),
    );
    if (
      Math.abs(offset) > (isDoor ? DOOR_REACH : CORNER_REACH) ||
      !isFree(liveMap, probe.x, probe.y)
    )
      continue;
    slide(liveMap, body, {
      x: 0,
      y: 0,
      [across]: Math.sign(offset) * Math.min(left, Math.abs(offset)),
    });
    return;
  }
}

/** Whether nothing stops an arrow between two places. The tile at the far end may be solid. */
export function inSight(liveMap: LiveMap, from: Point, to: Point): boolean {
  const steps = Math.ceil(distance(from, to) / LONGEST_STEP);
  for (let step = 1; step < steps; step++) {
    const column = tileOf(from.x + ((to.x - from.x) * step) / steps);
    const row = tileOf(from.y + ((to.y - from.y) * step) / steps);
    if (terrainAt(liveMap, column, row) === TERRAIN.wall)
      return column === tileOf(to.x) && row === tileOf(to.y);
  }
  return true;
}

/** Puts a body on the nearest free tile, if something has appeared where it stands. */
export function dislodge(liveMap: LiveMap, body: Body): void {
  if (isFree(liveMap, body.x, body.y)) return;
  const { width } = liveMap.area;
  let best: Point | undefined;
  liveMap.terrain.forEach((terrain, index) => {
    if (terrain !== TERRAIN.ground) return;
    const place = middleOf({ x: index % width, y: Math.floor(index / width) });
    if (!best || distance(body, place) < distance(body, best)) best = place;
  });
  Object.assign(body, best);
}

/** One of so many whole parts of a length. The parts add up to it exactly. */
export function part(length: number, index: number, parts: number): number {
  return Math.trunc((length * (index + 1)) / parts) - Math.trunc((length * index) / parts);
}

function advance(liveMap: LiveMap, body: Body, axis: Axis, length: number): boolean {
  if (length === 0) return true;
  const to = body[axis] + length;
  const clear = axis === "x" ? isFree(liveMap, to, body.y) : isFree(liveMap, body.x, to);
  if (clear) body[axis] = to;
  else if (length > 0) body[axis] = Math.max(body[axis], tileOf(to + HALF - 1) * TILE - HALF);
  else body[axis] = Math.min(body[axis], (tileOf(to - HALF) + 1) * TILE + HALF);
  return clear;
}
