import type { EnemyEvent } from "../events.js";
import type { Enemy, Frozen, Shot } from "../state.js";
import { distance, PIXEL, perTick, scaled, TICKS_PER_SECOND, towards } from "../units.js";
import type { Point } from "../world/area.js";
import type { Stats } from "../world/content.js";
import type { EnemyKind } from "../world/enemy-kind.js";
import { achieve, type Context, entry, roll } from "./context.js";
import { startDialogue } from "./dialogue.js";
import { applyEffects } from "./effects.js";
import { itemsInUse } from "./growth.js";
import { travel } from "./travel.js";

const KNOCK_BACK = { speed: perTick(180), ticks: 7 };
const WARD_RECHARGE = 20 * TICKS_PER_SECOND;
/** One kill in this many gives a hurt hero a life back. */
const MENDING_ODDS = 4;

/** How near an enemy's middle an arrow or the hero must come to touch it. */
export function radiusOf(kind: EnemyKind): number {
  return (kind.boss ? 16 : 9) * PIXEL;
}

/** The index of the phase that an enemy is in. */
export function phaseOf(kind: EnemyKind, { health }: Frozen<Enemy>): number {
  return kind.phases.findLastIndex(({ from = Infinity }) => health <= from);
}

/** Whether an enemy can touch and be touched: it is not in hiding, nor faded outside the hero's light. */
export function isTangible(
  kind: EnemyKind,
  enemy: Frozen<Enemy>,
  hero: Point,
  stats: Stats,
): boolean {
  if (enemy.mode === "hidden") return false;
  if (kind.guard !== "fade" || enemy.mode !== "chase") return true;
  return distance(enemy, hero) <= stats.light * PIXEL;
}

/** Tells of something that an enemy did or suffered. */
export function signal(
  { events }: Context,
  type: EnemyEvent["type"],
  enemy: Enemy,
  amount = 0,
): void {
  events.push({ type, enemy: enemy.kind, amount, x: enemy.x, y: enemy.y });
}

/** A hit on the hero, unless the last one's safety still holds. */
export function hurtHero(context: Context, lives: number, from: Point): void {
  const { state, stats, events } = context;
  const { hero } = state;
  if (hero.safe > 0) return;
  hero.safe = TICKS_PER_SECOND + stats.safety;
  if (stats.ward > 0 && hero.ward === 0) {
    hero.ward = WARD_RECHARGE;
    return void events.push({ type: "warded" });
  }
  const amount = Math.min(lives, state.lives);
  state.lives -= amount;
  state.tally.livesLost += amount;
  state.fishing = null;
  Object.assign(hero, { push: towards(from, hero, KNOCK_BACK.speed), reeling: KNOCK_BACK.ticks });
  events.push({ type: "hero-hurt", amount });
}

/** A hero with no lives wakes at the last refuge, with half the coins and everything else. */
export function wakeIfFallen(context: Context): void {
  const { state, world } = context;
  if (state.lives > 0) return;
  state.tally.falls++;
  achieve(context, { type: "hero-fell", id: state.map });
  applyEffects(context, [{ coins: -Math.ceil(state.coins / 2) }]);
  state.lives = world.content.hero.lives;
  travel(context, state.refuge);
}

/** An arrow meets an enemy, and deals its power less the armour, or at least 1. */
export function hitEnemy(context: Context, enemy: Enemy, arrow: Shot): void {
  const kind = entry(context.world.content.enemies, enemy.kind);
  const exposed = enemy.mode === "windup" || enemy.mode === "recover";
  if (enemy.mode === "idle") enemy.mode = "chase";
  const guarded = kind.guard === "plate" || (kind.guard === "shell" && !exposed);
  if (guarded && arrow.kind === "quick") return signal(context, "deflected", enemy);

  const power =
    (arrow.power + weaknessBonus(context, kind, enemy)) * (arrow.kind === "held" ? 2 : 1);
  const damage = Math.max(1, power - kind.armor);
  const phase = phaseOf(kind, enemy);
  enemy.health = Math.max(0, enemy.health - damage);
  signal(context, "enemy-hit", enemy, damage);
  if (enemy.health === 0) return kill(context, kind, enemy);
  if (phaseOf(kind, enemy) !== phase) {
    Object.assign(enemy, { mode: "chase", attacks: 0 });
    signal(context, "phase", enemy, phaseOf(kind, enemy) + 1);
  }
  if (kind.boss) return;
  enemy.push = scaled(arrow.step.x, arrow.step.y, KNOCK_BACK.speed / 2);
  enemy.reeling = KNOCK_BACK.ticks;
}

function weaknessBonus({ world, state }: Context, { weakness }: EnemyKind, enemy: Enemy): number {
  if (!weakness) return 0;
  const armed =
    weakness.tag && itemsInUse(world.content, state).some(({ tag }) => tag === weakness.tag);
  return armed || enemy.mode === weakness.during ? weakness.bonus : 0;
}

function kill(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const { state, world } = context;
  state.enemies = state.enemies.filter((other) => other !== enemy);
  if (world.things.has(enemy.id)) state.slain.push(enemy.id);
  state.tally.kills++;
  signal(context, "enemy-died", enemy);
  const mends =
    state.lives > 0 && state.lives < world.content.hero.lives && roll(context, MENDING_ODDS) === 0;
  applyEffects(context, [...(kind.effects ?? []), ...(mends ? [{ lives: 1 }] : [])]);
  if (kind.talk) startDialogue(context, kind.talk);
}
