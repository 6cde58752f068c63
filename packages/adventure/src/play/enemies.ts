import { attackSpeed, attackTicks } from "../difficulty.js";
import type { Enemy, Frozen } from "../state.js";
import { distance, middleOf, PIXEL, perTick, scaled, TILE, towards } from "../units.js";
import type { Point } from "../world/area.js";
import type { Attack, EnemyKind } from "../world/enemy-kind.js";
import { veer } from "./archery.js";
import { type Context, entry, roll, signal } from "./context.js";
import { hurtHero, isTangible, radiusOf } from "./harm.js";
import { dislodge, inSight, slide } from "./motion.js";
import { carryOut, makePlan } from "./plans.js";
import { breakShield, phaseOf, shieldOf, tendShield } from "./shields.js";
import { ARRIVAL_TICKS, fire, summon, USUAL_SPEED } from "./strikes.js";
import { isLit } from "./switches.js";

/** Enemies farther away than this are off the screen, and wait. */
const AWAKE = { x: 21 * TILE, y: 13 * TILE };
const AMBUSH_RANGE = 44 * PIXEL;
const STRAY_RANGE = 2 * TILE;
const LOST_RANGE = 6 * TILE;
const LEASH = 8 * TILE;
// Sixteen directions as whole numbers, since sine and cosine differ between runtimes.
const QUARTER = [
  [12, 0],
  [12, 5],
  [9, 9],
  [5, 12],
] as const;
const COMPASS: readonly Point[] = [
  ...QUARTER.map(([x, y]) => ({ x, y })),
  ...QUARTER.map(([x, y]) => ({ x: 0 - y, y: x })),
  ...QUARTER.map(([x, y]) => ({ x: -x, y: 0 - y })),
  ...QUARTER.map(([x, y]) => ({ x: y, y: -x })),
];

/** The attack that an enemy is making, or will make next. */
export function nextAttack(kind: EnemyKind, enemy: Frozen<Enemy>): Attack | undefined {
  const attacks = kind.phases[phaseOf(kind, enemy)]?.attacks ?? [];
  return attacks[enemy.attacks % attacks.length];
}

/** How far a charge goes if nothing stops it, in px. */
export function reachOf({ range, reach = 1.4 * range }: Attack): number {
  return reach;
}

/** A tick of every enemy near the hero. */
export function moveEnemies(context: Context): void {
  const { state, world, liveMap } = context;
  const { hero } = state;
  for (const enemy of state.enemies) {
    if (Math.abs(enemy.x - hero.x) > AWAKE.x || Math.abs(enemy.y - hero.y) > AWAKE.y) continue;
    const kind = entry(world.content.enemies, enemy.kind);
    if (kind.mends && state.tick % kind.mends === 0) mend(kind, enemy);
    if (enemy.reeling > 0) {
      enemy.reeling--;
      slide(liveMap, enemy, enemy.push);
    } else act(context, kind, enemy);
    tendShield(context, kind, enemy);
    const touches = enemy.mode !== "recover" && distance(enemy, hero) < radiusOf(kind);
    if (touches && isTangible(context, kind, enemy)) hurtHero(context, kind.damage, enemy);
  }
}

function act(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const { liveMap, state } = context;
  if (enemy.timer > 0) enemy.timer--;
  switch (enemy.mode) {
    case "hidden":
      if (distance(enemy, state.hero) > AMBUSH_RANGE && !isLit(context, enemy)) return;
      become(enemy, "recover", ARRIVAL_TICKS);
      return signal(context, "ambush", enemy);
    case "idle":
      if (notices(context, kind, enemy, 1)) enemy.mode = "chase";
      else roam(context, kind, enemy);
      return;
    case "chase":
      return chase(context, kind, enemy);
    case "windup":
      if (enemy.timer === 0) attack(context, kind, enemy);
      return;
    case "strike": {
      const speed = perTick(attackSpeed(state, nextAttack(kind, enemy)?.speed ?? USUAL_SPEED));
      const clear = slide(liveMap, enemy, scaled(enemy.facing.x, enemy.facing.y, speed));
      if (!clear || enemy.timer === 0) recover(context, kind, enemy);
      if (!clear && shieldOf(kind, enemy)?.until === "crash") breakShield(context, kind, enemy);
      return;
    }
    case "recover":
      if (enemy.timer === 0) enemy.mode = "chase";
  }
}

function notices(
  { state, liveMap }: Context,
  kind: EnemyKind,
  enemy: Enemy,
  keenness: number,
): boolean {
  if (distance(enemy, state.hero) > keenness * kind.sight * PIXEL) return false;
  return (
    kind.boss === true ||
    (distance(state.hero, enemy.home) < LEASH && inSight(liveMap, enemy, state.hero))
  );
}

// It follows its route, or else strolls and rests near its home.
function roam(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const route = context.world.things.get(enemy.id)?.route ?? [];
  const stop = route.length > 0 ? route[enemy.leg % route.length] : undefined;
  if (stop) {
    if (distance(enemy, middleOf(stop)) < 2 * PIXEL) enemy.leg = (enemy.leg + 1) % route.length;
    enemy.facing = towards(enemy, middleOf(stop), TILE);
    enemy.home = { x: enemy.x, y: enemy.y };
  } else if (enemy.timer === 0) {
    const drawn = roll(context, 16 * 60);
    enemy.timer = 60 + (drawn >> 4);
    // What breaks its shield is near its home, so it must not stay stuck behind a far wall.
    if (
      shieldOf(kind, enemy) &&
      distance(enemy, enemy.home) > LOST_RANGE &&
      !inSight(context.liveMap, enemy, enemy.home)
    )
      return slipHome(context, enemy);
    const strayed = distance(enemy, enemy.home) > STRAY_RANGE;
    enemy.facing = strayed
      ? towards(enemy, enemy.home, TILE)
      : (COMPASS[drawn & 15] ?? enemy.facing);
  }
  if (stop || enemy.timer > 45) step(context, kind, enemy);
}

function slipHome(context: Context, enemy: Enemy): void {
  signal(context, "ambush", enemy);
  Object.assign(enemy, enemy.home);
  dislodge(context.liveMap, enemy);
  become(enemy, "recover", ARRIVAL_TICKS);
}

function chase(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const { hero } = context.state;
  if (!notices(context, kind, enemy, 1.6)) return become(enemy, "idle", 0);
  enemy.facing = towards(enemy, hero, TILE);
  const next = nextAttack(kind, enemy);
  if (!next || distance(enemy, hero) > next.range * PIXEL) return step(context, kind, enemy);
  // It keeps this direction through the signal, so that a step aside dodges it.
  become(enemy, "windup", attackTicks(context.state, next.windup));
  const planner = context.world.planners.get(next.kind);
  if (planner) enemy.plan = makePlan(context, enemy, next, planner);
  else if (enemy.plan) delete enemy.plan;
  signal(context, "windup", enemy);
}

function step({ liveMap }: Context, kind: EnemyKind, enemy: Enemy): void {
  slide(liveMap, enemy, scaled(enemy.facing.x, enemy.facing.y, perTick(kind.speed)));
}

function attack(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const { state, liveMap } = context;
  const next = nextAttack(kind, enemy);
  const { kind: how, range = 0, count = 1, speed = USUAL_SPEED, enemy: helper } = next ?? {};
  const pace = Math.max(1, perTick(attackSpeed(state, speed)));
  const shoot = (flight: Point): void => fire(context, enemy, flight, pace, kind.damage);
  signal(context, "strike", enemy);
  if (enemy.plan) {
    carryOut(context, enemy, enemy.plan, helper);
    return recover(context, kind, enemy);
  }
  if (next && how === "charge") {
    return become(enemy, "strike", Math.min(600, Math.ceil((reachOf(next) * PIXEL) / pace)));
  }
  const near = distance(enemy, state.hero) <= range * PIXEL && inSight(liveMap, enemy, state.hero);
  if (how === "snap" && near) hurtHero(context, kind.damage, enemy);
  for (let index = 0; index < count; index++) {
    const ray = COMPASS[(Math.floor((index * 16) / count) + enemy.attacks) % 16] ?? enemy.facing;
    if (how === "ring") shoot(scaled(ray.x, ray.y, pace));
    if (how === "spit")
      shoot(veer(scaled(enemy.facing.x, enemy.facing.y, pace), 2 * index - count + 1));
    const called = how === "summon" && helper && summon(context, helper, enemy);
    if (called) {
      called.reeling = 16;
      called.push = scaled(ray.x, ray.y, 2 * PIXEL);
    }
  }
  recover(context, kind, enemy);
}

function recover({ state }: Context, kind: EnemyKind, enemy: Enemy): void {
  become(enemy, "recover", attackTicks(state, nextAttack(kind, enemy)?.recover ?? 1));
  enemy.attacks++;
}

function mend(kind: EnemyKind, enemy: Enemy): void {
  enemy.health = Math.min(
    enemy.health + 1,
    kind.health,
    kind.phases[phaseOf(kind, enemy)]?.from ?? Infinity,
  );
}

function become(enemy: Enemy, mode: Enemy["mode"], ticks: number): void {
  enemy.mode = mode;
  enemy.timer = ticks;
}
