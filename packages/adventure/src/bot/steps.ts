// Which way to step: out of harm's way first, and then towards wherever the bot wants to be.
import type { Move } from "../inputs.js";
import { alignment } from "../play/archery.js";
import { entry } from "../play/context.js";
import { radiusOf } from "../play/harm.js";
import { covers } from "../play/live-map.js";
import { isFree } from "../play/motion.js";
import type { Enemy, Frozen, Plan } from "../state.js";
import { distance, PIXEL, perTick, scaled } from "../units.js";
import type { Point } from "../world/area.js";
import { isAttacking, type Senses } from "./senses.js";

/** The bot keeps this far from any enemy, if it can. */
export const TOO_NEAR = 40 * PIXEL;

const ENEMY_HORIZON = 220 * PIXEL;
const SHOT_HORIZON = 55 * PIXEL;
const FORESIGHT = 14;
/** How much a step towards the goal counts, against one away from an enemy that is too near. */
const PULL = 0.7;
const TRAP_DANGER = 40 * PIXEL;

/** No step, and the eight that can be taken. */
export const DIRECTIONS: readonly Point[] = [0, -1, 1].flatMap((y) =>
  [0, -1, 1].map((x) => ({ x, y })),
);

/** A move in a direction. */
export function moveOf({ x, y }: Point, draw: boolean): Move {
  return { type: "move", x, y, draw };
}

/** Whichever of the eight directions points most nearly at a place. */
export function heading(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return {
    x: 12 * Math.abs(x) > 5 * Math.abs(y) ? Math.sign(x) : 0,
    y: 12 * Math.abs(y) > 5 * Math.abs(x) ? Math.sign(y) : 0,
  };
}

/** The direction, or none, that leads to the least danger. */
export function safestStep(senses: Senses, goal?: Point): Point {
  const { state, liveMap, stats } = senses.scene;
  const { hero } = state;
  const near = state.enemies.filter(
    (enemy) => enemy.mode !== "hidden" && distance(enemy, hero) < ENEMY_HORIZON,
  );
  const perils = senses.perils();
  const stride = FORESIGHT * perTick(stats.speed) * 0.6;
  let best = { step: { x: 0, y: 0 }, cost: Infinity };
  for (const step of DIRECTIONS) {
    const { x, y } = scaled(step.x, step.y, stride);
    const place = { x: hero.x + x, y: hero.y + y };
    // A diagonal step can cut the corner of an exit.
    const way = [place, { x: hero.x + x / 4, y: hero.y + y / 4 }];
    const leaves = liveMap.exits.some((exit) => way.some((point) => covers(exit, point)));
    if (leaves || !isFree(liveMap, place.x, place.y)) continue;
    const cost =
      dangerAt(senses, near, place) +
      (perils.some((trap) => covers(trap, place)) ? TRAP_DANGER : 0) +
      (goal ? PULL * distance(place, goal) : 0);
    if (cost < best.cost) best = { step, cost };
    if (cost === 0) break;
  }
  return best.step;
}

function dangerAt(senses: Senses, enemies: readonly Frozen<Enemy>[], place: Point): number {
  const { state, world } = senses.scene;
  let danger = 0;
  for (const enemy of enemies) {
    const radius = radiusOf(entry(world.content.enemies, enemy.kind));
    danger += Math.max(0, TOO_NEAR + radius - distance(enemy, place));
    if (!isAttacking(enemy) || !senses.heeds(enemy.id)) continue;
    danger += 2 * inPath(enemy, enemy.facing, place, radius);
    if (enemy.mode === "windup" && enemy.plan) danger += 3 * inPlan(enemy.plan, place);
  }
  for (const shot of state.shots) {
    if (shot.kind === "hostile" && distance(shot, place) < SHOT_HORIZON && senses.heeds(shot.step))
      danger += 3 * inPath(shot, shot.step, place, 0);
  }
  return danger;
}

// How deep a place lies in what an attack from an extension will hit.
function inPlan({ blasts, shots }: Frozen<Plan>, place: Point): number {
  let depth = 0;
  for (const blast of blasts)
    depth += Math.max(0, blast.radius + 4 * PIXEL - distance(blast, place));
  for (const shot of shots) depth += inPath(shot, shot.step, place, 0);
  return depth;
}

// How deep a place lies in the lane ahead of something that moves.
function inPath(from: Point, direction: Point, place: Point, width: number): number {
  const ahead = alignment(from, direction, place);
  const aside = distance(from, place) * Math.sqrt(Math.max(0, 1 - ahead * ahead));
  return ahead > 0 ? Math.max(0, width + 12 * PIXEL - aside) : 0;
}
