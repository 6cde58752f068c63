import { termsOf } from "../difficulty.js";
import type { Enemy, Frozen, Shot } from "../state.js";
import { distance, PIXEL, perTick, scaled, TICKS_PER_SECOND, towards } from "../units.js";
import type { Point } from "../world/area.js";
import type { EnemyKind } from "../world/enemy-kind.js";
import { achieve, type Context, entry, roll, type Scene, signal } from "./context.js";
import { startDialogue } from "./dialogue.js";
import { applyEffects } from "./effects.js";
import { settleGroup } from "./groups.js";
import { itemsInUse } from "./growth.js";
import { phaseOf, raisedShield, raiseShield, releaseSwitches } from "./shields.js";
import { isLit } from "./switches.js";
import { travel } from "./travel.js";

const KNOCK_BACK = { speed: perTick(180), ticks: 7 };
const WARD_RECHARGE = 20 * TICKS_PER_SECOND;
/** One kill in this many gives a hurt hero a life back. */
const MENDING_ODDS = 4;

/** How near an enemy's middle an arrow or the hero must come to touch it. */
export function radiusOf(kind: EnemyKind): number {
  return (kind.boss ? 16 : 9) * PIXEL;
}

/** Whether an enemy can touch and be touched: it is not in hiding, nor faded outside all light. */
export function isTangible(scene: Scene, kind: EnemyKind, enemy: Frozen<Enemy>): boolean {
  if (enemy.mode === "hidden") return false;
  if (kind.guard !== "fade" || enemy.mode !== "chase") return true;
  return distance(enemy, scene.state.hero) <= scene.stats.light * PIXEL || isLit(scene, enemy);
}

/** A hit on the hero, unless the last one's safety still holds. */
export function hurtHero(context: Context, lives: number, from: Point): void {
  const { state, stats, events } = context;
  const { hero } = state;
  if (hero.safe > 0) return;
  hero.safe = termsOf(state).safety + stats.safety;
  if (stats.ward > 0 && hero.ward === 0) {
    hero.ward = WARD_RECHARGE;
    return void events.push({ type: "warded" });
  }
  const amount = Math.min(termsOf(state).cost(lives), state.lives);
  state.lives -= amount;
  state.tally.livesLost += amount;
  state.fishing = null;
  Object.assign(hero, { push: towards(from, hero, KNOCK_BACK.speed), reeling: KNOCK_BACK.ticks });
  events.push({ type: "hero-hurt", amount });
}

/** A hero with no lives wakes at the last refuge, with fewer coins and everything else. */
export function wakeIfFallen(context: Context): void {
  const { state, world } = context;
  if (state.lives > 0) return;
  state.tally.falls++;
  achieve(context, { type: "hero-fell", id: state.map });
  applyEffects(context, [{ coins: -Math.ceil(state.coins * termsOf(state).forfeit) }]);
  state.lives = world.content.hero.lives;
  travel(context, state.refuge);
}

/** An arrow meets an enemy, and deals its power less the armour, or at least 1. */
export function hitEnemy(context: Context, enemy: Enemy, arrow: Shot): void {
  const kind = entry(context.world.content.enemies, enemy.kind);
  const exposed = enemy.mode === "windup" || enemy.mode === "recover";
  if (enemy.mode === "idle") enemy.mode = "chase";
  if (raisedShield(context, enemy)) return signal(context, "shielded", enemy);
  const guarded = kind.guard === "plate" || (kind.guard === "shell" && !exposed);
  if (guarded && arrow.kind === "quick") return signal(context, "deflected", enemy);

  const power =
    (arrow.power + weaknessBonus(context, kind, enemy)) * (arrow.kind === "held" ? 2 : 1);
  wound(context, kind, enemy, Math.max(1, power - kind.armor));
  if (kind.boss) return;
  enemy.push = scaled(arrow.step.x, arrow.step.y, KNOCK_BACK.speed / 2);
  enemy.reeling = KNOCK_BACK.ticks;
}

/** Takes health from an enemy, which may end its daze, its phase or its life. */
export function wound(context: Context, kind: EnemyKind, enemy: Enemy, blow: number): void {
  const { floor } = enemy;
  const damage = floor ? Math.min(blow, Math.max(0, enemy.health - floor)) : blow;
  const before = phaseOf(kind, enemy);
  enemy.health = Math.max(0, enemy.health - damage);
  signal(context, "enemy-hit", enemy, damage);
  const phase = phaseOf(kind, enemy);
  if (enemy.health === 0 || phase !== before)
    releaseSwitches(context, enemy, kind.phases[before]?.shield);
  if (enemy.health === 0) return kill(context, kind, enemy);
  if (phase !== before || enemy.health <= (floor ?? 0)) raiseShield(context, kind, enemy);
  if (phase === before) return;
  signal(context, "phase", enemy, phase + 1);
  const { talk, checkpoint } = kind.phases[phase] ?? {};
  const { state, world } = context;
  if (checkpoint && world.things.has(enemy.id))
    state.checkpoints = { ...state.checkpoints, [enemy.id]: enemy.health };
  if (talk) startDialogue(context, talk);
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
  delete state.checkpoints?.[enemy.id];
  state.tally.kills++;
  signal(context, "enemy-died", enemy);
  const mends =
    state.lives > 0 && state.lives < world.content.hero.lives && roll(context, MENDING_ODDS) === 0;
  applyEffects(context, [...(kind.effects ?? []), ...(mends ? [{ lives: 1 }] : [])]);
  settleGroup(context, world.things.get(enemy.id)?.sets);
  if (kind.talk) startDialogue(context, kind.talk);
}
