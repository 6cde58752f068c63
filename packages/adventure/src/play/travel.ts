import type { Enemy } from "../state.js";
import { middleOf } from "../units.js";
import type { Point } from "../world/area.js";
import { type Context, entry } from "./context.js";
import { makeLiveMap } from "./live-map.js";
import { dislodge } from "./motion.js";

/** Takes the hero to a spot. The enemies of its map are all back. */
export function travel(context: Context, spotId: string): void {
  const { state, world, events } = context;
  const spot = world.things.get(spotId);
  if (!spot) throw new RangeError(`No spot ${spotId}`);
  if (spot.map !== state.map) events.push({ type: "arrived", text: `map.${spot.map}` });
  Object.assign(state.hero, middleOf(spot), { draw: 0, reeling: 0 });
  Object.assign(state, { map: spot.map, enemies: [], slain: [], shots: [], fishing: null });
  if (state.switches) state.switches = {};
  // Every trap starts at rest, so that none strikes a hero who has just come.
  if (state.beat) state.beat = 0;
  setScene(context);
  populate(context);
  context.changed = true;
}

/** Brings the live map up to date with the state. */
export function setScene(context: Context): void {
  const { state, world } = context;
  const area = world.areas.get(state.map);
  if (!area) throw new RangeError(`No map ${state.map}`);
  const liveMap = makeLiveMap(state, area, context.liveMap);
  if (liveMap === context.liveMap) return;
  // A trap that has just appeared must give its whole warning.
  if (liveMap.traps.some((trap) => !context.liveMap.traps.includes(trap))) state.beat = 0;
  context.liveMap = liveMap;
  populate(context);
}

/** Makes the enemies agree with the live map, and moves whoever stands in a wall out of it. */
export function populate(context: Context): void {
  const { state, world, liveMap } = context;
  const due = liveMap.things.filter(({ kind }) => kind === "enemy");
  const dueIds = new Set(due.map(({ id }) => id));
  state.enemies = state.enemies.filter(({ id }) => dueIds.has(id) || !world.things.has(id));
  const known = new Set([...state.slain, ...state.enemies.map(({ id }) => id)]);
  for (const thing of due) {
    if (known.has(thing.id) || !thing.enemy) continue;
    spawn(context, thing.id, thing.enemy, middleOf(thing)).mode = thing.hidden ? "hidden" : "idle";
  }
  dislodge(liveMap, state.hero);
  for (const enemy of state.enemies) dislodge(liveMap, enemy);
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
    health: Math.min(health, state.checkpoints?.[id] ?? health),
    mode: "idle",
    timer: 0,
    attacks: 0,
    leg: 0,
  };
  state.enemies.push(enemy);
  return enemy;
}
