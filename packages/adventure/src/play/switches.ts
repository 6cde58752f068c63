import { chanceTicks } from "../difficulty.js";
import type { Frozen, State } from "../state.js";
import { distance, middleOf, PIXEL } from "../units.js";
import type { Point, Thing } from "../world/area.js";
import type { Context, Scene } from "./context.js";
import { settleGroup } from "./groups.js";

/** For how many ticks a switch stays on in a game. */
export function spanOf(state: Frozen<State>, { stays = 0 }: Thing): number {
  return chanceTicks(state, stays);
}

/** Whether a switch is on. One of a group stays so while the group's flag is set. */
export function isOn({ switches, flags }: Frozen<State>, { id, sets }: Thing): boolean {
  return Boolean(switches?.[id] || (sets && flags[sets]));
}

/** Whether a light shines now. */
export function isShining(state: Frozen<State>, light: Thing): boolean {
  return light.stays === undefined || isOn(state, light);
}

/** Whether a light would reach a place, if it were shining. */
export function reaches(light: Thing, place: Point): boolean {
  return distance(middleOf(light), place) <= (light.shines ?? 0) * PIXEL;
}

/** Whether a prop's light falls on a place. */
export function isLit({ state, liveMap }: Scene, place: Point): boolean {
  return liveMap.lights.some((light) => reaches(light, place) && isShining(state, light));
}

/** Turns a switch on, for its whole time again if it was. */
export function switchOn(context: Context, thing: Thing): void {
  const { state, events } = context;
  state.switches = { ...state.switches, [thing.id]: spanOf(state, thing) };
  events.push({ type: "switched-on", id: thing.id });
  settleGroup(context, thing.sets);
}

/** Turns a switch off before its time. */
export function switchOff({ state, events }: Context, thing: Thing): void {
  if (isOn(state, thing)) events.push({ type: "switched-off", id: thing.id });
  delete state.switches?.[thing.id];
}

/** A tick of the switches that are on. */
export function runSwitches({ state, world, events }: Context): void {
  const { switches } = state;
  for (const id in switches) {
    const left = (switches[id] ?? 0) - 1;
    if (left > 0) switches[id] = left;
    else {
      delete switches[id];
      const thing = world.things.get(id);
      if (thing && !isOn(state, thing)) events.push({ type: "switched-off", id });
    }
  }
}
