// Switches and enemies that share the property `sets` are a group, which sets that flag when it is done.
import type { State } from "../state.js";
import type { World } from "../world/world.js";
import { type Context, signal } from "./context.js";
import { ARRIVAL_TICKS } from "./strikes.js";
import { setScene } from "./travel.js";

/** Sets a group's flag if all of its switches are on and all of its enemies are slain. */
export function settleGroup(context: Context, flag: string | undefined): void {
  const { state, liveMap, events } = context;
  if (!flag || state.flags[flag]) return;
  const isDone = liveMap.things.every(
    ({ id, sets }) => sets !== flag || state.switches?.[id] || state.slain.includes(id),
  );
  if (!isDone) return;
  state.flags[flag] = 1;
  context.changed = true;
  events.push({ type: "group-done" });
  // The flag may bring on the next wave, which must not hurt a hero who stands where it appears.
  const before = [...state.enemies];
  setScene(context);
  for (const enemy of state.enemies) {
    if (before.includes(enemy) || enemy.mode === "hidden") continue;
    Object.assign(enemy, { mode: "recover", timer: 2 * ARRIVAL_TICKS });
    signal(context, "ambush", enemy);
  }
}

/** Counts every group of enemies as slain, so that nothing waits for a fight once there is peace. */
export function disbandEnemies({ things }: World, { flags }: State): void {
  for (const { kind, sets } of things.values()) if (kind === "enemy" && sets) flags[sets] ||= 1;
}
