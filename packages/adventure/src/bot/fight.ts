import type { Move } from "../inputs.js";
import type { Journey } from "../journey.js";
import { AIM_CONE, alignment, fullDraw } from "../play/archery.js";
import { entry } from "../play/context.js";
import { isTangible, radiusOf } from "../play/harm.js";
import { covers } from "../play/live-map.js";
import { inSight, isFree } from "../play/motion.js";
import type { Enemy, Frozen, Plan } from "../state.js";
import { distance, PIXEL, perTick, scaled } from "../units.js";
import type { Point } from "../world/area.js";

type Foe = Frozen<Enemy>;

const BOW_RANGE = 110 * PIXEL;
const TOO_NEAR = 40 * PIXEL;
const FORESIGHT = 14;
const DIRECTIONS: readonly Point[] = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/** The nearest enemy that has to be dealt with: one that is roused, in the way, or of the `hunted` kind. */
export function findFoe(game: Journey, hunted?: string): Foe | undefined {
  const { state, liveMap, world } = game;
  let nearest: Foe | undefined;
  let range = BOW_RANGE;
  for (const enemy of state.enemies) {
    if (Math.abs(enemy.x - state.hero.x) > range || Math.abs(enemy.y - state.hero.y) > range)
      continue;
    const gap = distance(enemy, state.hero);
    const matters = enemy.mode !== "idle" || enemy.kind === hunted || gap < TOO_NEAR;
    if (gap > range || !matters || !inSight(liveMap, state.hero, enemy)) continue;
    if (!isTangible(game, entry(world.content.enemies, enemy.kind), enemy)) continue;
    nearest = enemy;
    range = gap;
  }
  return nearest;
}

/** A tick of a fight: face the foe, draw in full while dodging, and let go. */
export function fightMove(game: Journey, foe: Foe): Move {
  const { state, stats } = game;
  const { hero } = state;
  if (hero.draw === 0 && hero.reload <= 1) return moveOf(heading(hero, foe), true);
  const aimed = alignment(hero, hero.facing, foe) >= AIM_CONE + 0.03;
  const hold = hero.draw > 0 && aimed && hero.draw < fullDraw(stats);
  return moveOf(safestStep(game), hold);
}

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

function safestStep(game: Journey): Point {
  const { state, liveMap, stats } = game;
  const { hero } = state;
  const near = state.enemies.filter(
    (enemy) => enemy.mode !== "hidden" && distance(enemy, hero) < 2 * BOW_RANGE,
  );
  const stride = FORESIGHT * perTick(stats.speed) * 0.6;
  let best = { step: { x: 0, y: 0 }, danger: Infinity };
  for (const step of DIRECTIONS) {
    const { x, y } = scaled(step.x, step.y, stride);
    const place = { x: hero.x + x, y: hero.y + y };
    if (!isFree(liveMap, place.x, place.y) || liveMap.exits.some((exit) => covers(exit, place)))
      continue;
    const danger = dangerAt(game, near, place);
    if (danger < best.danger) best = { step, danger };
    if (danger === 0) break;
  }
  return best.step;
}

function dangerAt({ state, world }: Journey, enemies: readonly Foe[], place: Point): number {
  let danger = 0;
  for (const enemy of enemies) {
    const radius = radiusOf(entry(world.content.enemies, enemy.kind));
    danger += Math.max(0, TOO_NEAR + radius - distance(enemy, place));
    if (enemy.mode === "windup" || enemy.mode === "strike")
      danger += 2 * inPath(enemy, enemy.facing, place, radius);
    if (enemy.mode === "windup" && enemy.plan) danger += 3 * inPlan(enemy.plan, place);
  }
  for (const shot of state.shots) {
    if (shot.kind === "hostile" && distance(shot, place) < BOW_RANGE / 2)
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
