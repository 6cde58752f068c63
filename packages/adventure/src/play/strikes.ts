// What the built-in attacks and those of extensions both do.
import type { Enemy } from "../state.js";
import { PIXEL } from "../units.js";
import type { Point } from "../world/area.js";
import type { Context } from "./context.js";
import { spawn } from "./travel.js";

/** The px/s of a rush or a shot whose attack states none. */
export const USUAL_SPEED = 90;

/** The ticks for which an enemy that has just appeared is harmless. */
export const ARRIVAL_TICKS = 30;

const MOST_SUMMONED = 4;
const SHOT_RANGE = 200 * PIXEL;

/** Sends off an enemy's shot. `pace` is the length of its step, and `power` the lives that it costs. */
export function fire(
  { state }: Context,
  { x, y }: Point,
  step: Point,
  pace: number,
  power: number,
): void {
  const life = Math.min(600, Math.ceil(SHOT_RANGE / pace));
  state.shots.push({ x, y, step, life, kind: "hostile", power, struck: [] });
}

/** Calls a helper to a place, unless there are enough already. */
export function summon(context: Context, kind: string, place: Point): Enemy | undefined {
  const { tick, enemies } = context.state;
  if (enemies.filter(({ id }) => id.startsWith("+")).length >= MOST_SUMMONED) return undefined;
  const called = spawn(context, `+${tick}.${enemies.length}`, kind, place);
  called.mode = "recover";
  called.timer = ARRIVAL_TICKS;
  return called;
}
