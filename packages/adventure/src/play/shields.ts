import { chanceTicks } from "../difficulty.js";
import type { Enemy, Frozen } from "../state.js";
import { distance, middleOf, PIXEL } from "../units.js";
import type { Point, Thing } from "../world/area.js";
import type { EnemyKind, Shield } from "../world/enemy-kind.js";
import { type Context, entry, type Scene, signal } from "./context.js";
import { dislodge } from "./motion.js";
import { ARRIVAL_TICKS } from "./strikes.js";
import { isLit, isOn, reaches, switchOff } from "./switches.js";

/** How near an enemy a keeper or a light must be to bear on its shield. */
const NEIGHBOURHOOD = 160 * PIXEL;

/** The index of the phase that an enemy is in. */
export function phaseOf(kind: EnemyKind, { health }: Frozen<Enemy>): number {
  return kind.phases.findLastIndex(({ from = Infinity }) => health <= from);
}

/** The shield of an enemy's present phase, up or down. */
export function shieldOf(kind: EnemyKind, enemy: Frozen<Enemy>): Shield | undefined {
  return kind.phases[phaseOf(kind, enemy)]?.shield;
}

/** An enemy's shield, if it is up now. */
export function raisedShield(scene: Scene, enemy: Frozen<Enemy>): Shield | undefined {
  const shield = shieldOf(entry(scene.world.content.enemies, enemy.kind), enemy);
  if (shield?.until !== "alone") return enemy.floor === undefined ? shield : undefined;
  return keepersOf(scene, enemy, shield.keeper).length > 0 ? shield : undefined;
}

/** The enemies of a kind that are near enough to hold up another's shield. */
function keepersOf({ state }: Scene, enemy: Frozen<Enemy>, kind: string): Frozen<Enemy>[] {
  return state.enemies.filter(
    (other) =>
      other.kind === kind &&
      other.id !== enemy.id &&
      other.mode !== "hidden" &&
      distance(other, enemy) <= NEIGHBOURHOOD,
  );
}

/** What to shoot to bring a shield down: its keepers, its switches that are off, or the nearest light if that is. */
export function keysOf(scene: Scene, enemy: Frozen<Enemy>, shield: Shield): Point[] {
  if (shield.until === "alone")
    return keepersOf(scene, enemy, shield.keeper).map(({ x, y }) => ({ x, y }));
  const switches = switchesOf(scene, enemy, shield);
  const needed = shield.until === "light" ? switches.slice(0, 1) : switches;
  return needed.filter((thing) => !isOn(scene.state, thing)).map(middleOf);
}

/** The switches that could break an enemy's shield, the nearest first. */
export function switchesOf({ liveMap }: Scene, enemy: Point, shield: Shield): Thing[] {
  const gap = (thing: Thing): number => distance(enemy, middleOf(thing));
  return liveMap.switches
    .filter((thing) =>
      shield.until === "switches"
        ? thing.sets === shield.flag
        : shield.until === "light" && thing.shines && gap(thing) <= NEIGHBOURHOOD,
    )
    .sort((one, other) => gap(one) - gap(other));
}

/** A tick of an enemy's shield: it breaks under light or switches, and rises when the daze is over. */
export function tendShield(context: Context, kind: EnemyKind, enemy: Enemy): void {
  if (enemy.floor !== undefined) {
    if (enemy.mode !== "recover") raiseShield(context, kind, enemy);
    return;
  }
  const shield = shieldOf(kind, enemy);
  if (!shield || enemy.mode === "hidden") return;
  const gives =
    shield.until === "switches"
      ? context.state.flags[shield.flag]
      : shield.until === "light" && isLit(context, enemy);
  if (gives) breakShield(context, kind, enemy);
}

/** Breaks an enemy's shield, and dazes it. */
export function breakShield(context: Context, kind: EnemyKind, enemy: Enemy): void {
  const shield = shieldOf(kind, enemy);
  if (!shield || shield.until === "alone") return;
  const nextPhase = kind.phases[phaseOf(kind, enemy) + 1]?.from ?? 0;
  enemy.floor = Math.max(nextPhase, enemy.health - (shield.most ?? enemy.health));
  enemy.mode = "recover";
  enemy.timer = chanceTicks(context.state, shield.daze);
  signal(context, "shield-broken", enemy);
}

/** Turns off the group of switches that a shield answers to, if it is of that kind, and unsets their flag. */
export function releaseSwitches(context: Context, enemy: Enemy, shield: Shield | undefined): void {
  if (shield?.until !== "switches") return;
  for (const thing of switchesOf(context, enemy, shield)) switchOff(context, thing);
  context.state.flags[shield.flag] = 0;
  context.changed = true;
}

/** Ends an enemy's daze, and raises the shield of the phase that it is in now, if that has one. */
export function raiseShield(context: Context, kind: EnemyKind, enemy: Enemy): void {
  delete enemy.floor;
  enemy.mode = "chase";
  enemy.attacks = 0;
  const shield = shieldOf(kind, enemy);
  if (!shield || shield.until === "alone") return;
  // It is harmless for a moment, since the hero may be standing right by it.
  Object.assign(enemy, { mode: "recover", timer: ARRIVAL_TICKS });
  releaseSwitches(context, enemy, shield);
  for (const light of shield.until === "light" ? context.liveMap.switches : [])
    if (light.shines && (shield.returns || reaches(light, enemy))) switchOff(context, light);
  const start = shield.returns && context.world.things.get(enemy.id);
  if (start) {
    Object.assign(enemy, middleOf(start));
    dislodge(context.liveMap, enemy);
  }
  signal(context, "shield-raised", enemy);
}
