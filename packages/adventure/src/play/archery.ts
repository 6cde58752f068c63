import type { Shot } from "../state.js";
import { distance, middleOf, PIXEL, perTick, scaled, tileOf, towards } from "../units.js";
import { type Point, TERRAIN } from "../world/area.js";
import type { Stats } from "../world/content.js";
import { type Context, entry, type Scene } from "./context.js";
import { startDialogue } from "./dialogue.js";
import { hitEnemy, hurtHero, isTangible, radiusOf } from "./harm.js";
import { isSwitch, terrainAt } from "./live-map.js";
import { cutBush } from "./loot.js";
import { inSight, LONGEST_STEP, part } from "./motion.js";
import { keysOf, raisedShield } from "./shields.js";
import { isOn, switchOn } from "./switches.js";

const DRAW_TICKS = 36;
const RELOAD_TICKS = 16;
const ARROW = { quick: perTick(220), held: perTick(300), life: 38 };
const HERO_RADIUS = 6 * PIXEL;
/** How far aim is helped. A quick arrow falls about there. */
export const AIM_RANGE = 140 * PIXEL;
const TURNING_RANGE = 96 * PIXEL;
/** The cosine of the widest angle that aim is helped over. Four directions then cover nearly all. */
export const AIM_CONE = 0.74;

/** The ticks of drawing that make a held shot. */
export function fullDraw({ quickDraw }: Stats): number {
  return Math.max(6, DRAW_TICKS - quickDraw);
}

/** How nearly a direction points at a place, as a cosine. */
export function alignment(from: Point, facing: Point, to: Point): number {
  const dot = facing.x * (to.x - from.x) + facing.y * (to.y - from.y);
  return dot / (distance({ x: 0, y: 0 }, facing) * distance(from, to) || 1);
}

/** A step turned aside by so many fifths of its length, for a fan of shots. */
export function veer(step: Point, fifths: number): Point {
  const length = distance({ x: 0, y: 0 }, step);
  return scaled(5 * step.x - fifths * step.y, 5 * step.y + fifths * step.x, length);
}

/** A tick of the bow: drawing it, or letting go. */
export function handleBow(context: Context, drawing: boolean): void {
  const { state, stats, events } = context;
  const { hero } = state;
  if (drawing) {
    if (hero.reload === 0 && hero.draw < fullDraw(stats) && ++hero.draw === fullDraw(stats)) {
      events.push({ type: "drawn" });
    }
    return;
  }
  if (hero.draw === 0) return;
  const kind = hero.draw >= fullDraw(stats) ? "held" : "quick";
  const target = findTarget(context);
  const step = target
    ? towards(hero, target, ARROW[kind])
    : scaled(hero.facing.x, hero.facing.y, ARROW[kind]);
  const pairs = Math.min(4, stats.spread);
  for (let fifths = -pairs; fifths <= pairs; fifths++) {
    // The side arrows of a fan are never held shots, or three would fell anything at close range.
    state.shots.push({
      x: hero.x,
      y: hero.y,
      step: fifths === 0 ? step : veer(step, fifths),
      life: ARROW.life,
      kind: fifths === 0 ? kind : "quick",
      power: stats.power,
      struck: [],
    });
  }
  Object.assign(hero, { draw: 0, reload: RELOAD_TICKS });
  events.push({ type: kind === "held" ? "held-shot" : "shot" });
}

/** A tick of everything in the air. */
export function moveShots(context: Context): void {
  const { state } = context;
  const { shots } = state;
  if (shots.length === 0) return;
  // A hit can end in a teleport or in peace, which empties the air.
  for (const shot of shots) {
    if (state.shots === shots && shot.life > 0 && !fly(context, shot)) shot.life = 0;
  }
  state.shots = state.shots.filter(({ life }) => life > 0);
}

/** The enemy or prop that is best in line with where the hero faces, or else the nearest attacker. */
export function findTarget(scene: Scene): Point | undefined {
  const { state, liveMap, world } = scene;
  const { hero } = state;
  const tangible = state.enemies.filter((enemy) =>
    isTangible(scene, entry(world.content.enemies, enemy.kind), enemy),
  );
  const foes = tangible.filter((enemy) => !raisedShield(scene, enemy));
  const props = liveMap.things
    .filter((thing) => thing.shot || (isSwitch(thing) && !isOn(state, thing)))
    .map(middleOf);
  // Switches that would break a shield come before other props, which may stand in the same line.
  const keys = state.enemies.flatMap((enemy) => {
    const shield = enemy.mode === "idle" ? undefined : raisedShield(scene, enemy);
    return shield?.until === "switches" ? keysOf(scene, enemy, shield) : [];
  });
  const cost = (place: Point): number =>
    distance(hero, place) + 2 * AIM_RANGE * (1 - alignment(hero, hero.facing, place));
  const best = (places: readonly Point[]): Point | undefined =>
    places
      .filter(
        (place) =>
          distance(hero, place) <= AIM_RANGE && alignment(hero, hero.facing, place) >= AIM_CONE,
      )
      .filter((place) => inSight(liveMap, hero, place))
      .sort((one, other) => cost(one) - cost(other))[0];
  // A drawn bow cannot be turned, so without this a shot is lost whenever an enemy charges past.
  const nearestAttacker = (): Point | undefined =>
    foes
      .filter((foe) => foe.mode !== "idle" && distance(hero, foe) <= TURNING_RANGE)
      .filter((foe) => inSight(liveMap, hero, foe))
      .sort((one, other) => distance(hero, one) - distance(hero, other))[0];
  return best(foes) ?? best(keys) ?? best(props) ?? nearestAttacker() ?? best(tangible);
}

// Returns whether it flies on. It cannot slip between two walls that meet at a corner.
function fly(context: Context, shot: Shot): boolean {
  const { x, y } = shot.step;
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(x), Math.abs(y)) / LONGEST_STEP));
  for (let step = 0; step < steps; step++) {
    const column = tileOf(shot.x);
    const row = tileOf(shot.y);
    shot.x += part(x, step, steps);
    shot.y += part(y, step, steps);
    const wall = (one: number, other: number): boolean =>
      terrainAt(context.liveMap, one, other) === TERRAIN.wall;
    if (wall(tileOf(shot.x), row) && wall(column, tileOf(shot.y))) return false;
    if (wall(tileOf(shot.x), tileOf(shot.y))) return hitWall(context, shot);
    if (!(shot.kind === "hostile" ? passHero(context, shot) : passEnemies(context, shot)))
      return false;
  }
  return --shot.life > 0;
}

function hitWall(context: Context, shot: Shot): false {
  const { liveMap, events } = context;
  const thing = liveMap.solids.get(tileOf(shot.y) * liveMap.area.width + tileOf(shot.x));
  if (shot.kind === "hostile") return false;
  events.push({ type: "arrow-stuck", x: shot.x, y: shot.y });
  if (thing?.kind === "bush") cutBush(context, thing);
  if (thing && isSwitch(thing)) switchOn(context, thing);
  if (thing?.shot) {
    // The rest of a fan would ring the same bell again, or its neighbour.
    for (const other of context.state.shots) if (other.kind !== "hostile") other.life = 0;
    events.push({ type: "prop-shot", id: thing.id });
    startDialogue(context, thing.shot);
  }
  return false;
}

function passHero(context: Context, shot: Shot): boolean {
  if (distance(shot, context.state.hero) > HERO_RADIUS) return true;
  hurtHero(context, shot.power, { x: shot.x - shot.step.x, y: shot.y - shot.step.y });
  return false;
}

function passEnemies(context: Context, arrow: Shot): boolean {
  const { state, world, stats } = context;
  const struck = state.enemies.find((enemy) => {
    if (Math.abs(enemy.x - arrow.x) > 16 * PIXEL || arrow.struck.includes(enemy.id)) return false;
    const kind = entry(world.content.enemies, enemy.kind);
    return distance(enemy, arrow) <= radiusOf(kind) && isTangible(context, kind, enemy);
  });
  if (!struck) return true;
  hitEnemy(context, struck, arrow);
  arrow.struck.push(struck.id);
  return arrow.struck.length <= stats.pierce;
}
