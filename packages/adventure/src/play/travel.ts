import type { Enemy } from "../state.js";
import { middleOf } from "../units.js";
import type { Point } from "../world/area.js";
import { type Context, entry } from "./context.js";
import { dislodge } from "./motion.js";
import { makeScene } from "./scene.js";

/** Takes the hero to a spot. The enemies of its map are all back. */
export function travel(context: Context, spotId: string): void {
  const { state, world, events } = context;
  const spot = world.things.get(spotId);
  if (!spot) throw new RangeError(`No spot ${spotId}`);
  if (spot.map !== state.map) events.push({ type: "arrived", text: `map.${spot.map}` });
  Object.assign(state.hero, middleOf(spot), { draw: 0, reeling: 0 });
  Object.assign(state, { map: spot.map, enemies: [], slain: [], shots: [], fishing: null });
  setScene(context);
  populate(context);
  context.changed = true;
}

/** Brings the scene up to date with the state. */
export function setScene(context: Context): void {
  const { state, world } = context;
  const area = world.areas.get(state.map);
  if (!area) throw new RangeError(`No map ${state.map}`);
  const scene = makeScene(state, area, context.scene);
  if (scene === context.scene) return;
  context.scene = scene;
  populate(context);
}

/** Makes the enemies agree with the scene, and moves whoever stands in a wall out of it. */
export function populate(context: Context): void {
  const { state, world, scene } = context;
  const due = scene.things.filter(({ kind }) => kind === "enemy");
  const dueIds = new Set(due.map(({ id }) => id));
  state.enemies = state.enemies.filter(({ id }) => dueIds.has(id) || !world.things.has(id));
  const known = new Set([...state.slain, ...state.enemies.map(({ id }) => id)]);
  for (const thing of due) {
    if (known.has(thing.id) || !thing.enemy) continue;
    spawn(context, thing.id, thing.enemy, middleOf(thing)).mode = thing.hidden ? "hidden" : "idle";
  }
  dislodge(scene, state.hero);
  for (const enemy of state.enemies) dislodge(scene, enemy);
}

/** Adds an enemy to the hero's map. */
export function spawn({ state, world }: Context, id: string, kind: string, { x, y }: Point): Enemy {
  const { health } = entry(world.content.enemies, kind);
  const enemy: Enemy = {
    x,
    y,
    facing: { x: 0, y: 1 },
    push: { x: 0, y: 0 },
    reeling: 0,
    id,
    kind,
    home: { x, y },
    health,
    mode: "idle",
    timer: 0,
    attacks: 0,
    leg: 0,
  };
  state.enemies.push(enemy);
  return enemy;
}
