import { goalOf } from "./guide.js";
import type { Journey } from "./journey.js";
import { middleOf } from "./units.js";
import type { Point, Thing } from "./world/area.js";
import type { World } from "./world/world.js";

/** The world's largest map, as a chart shows it to a hero who is on another. */
export interface Overworld {
  /** That map. */
  readonly map: string;
  /** Where the hero would come out on it, or null if no exits lead there. */
  readonly hero: Point | null;
  /** Where to head from there for the quest. */
  readonly goal: Point | null;
}

/** The overworld, with the goal of a quest if one is given; or null if the hero is on it already. */
export function viewOverworld({ world, state }: Journey, quest?: string): Overworld | null {
  const { id: map } = [...world.areas.values()].reduce((largest, area) =>
    area.terrain.length > largest.terrain.length ? area : largest,
  );
  if (map === state.map) return null;
  const spot = findWayOut(world, state.map, map);
  if (!spot) return { map, hero: null, goal: null };
  const hero = middleOf(spot);
  const outside = { ...state, map, hero: { ...state.hero, ...hero }, enemies: [] };
  return { map, hero, goal: quest === undefined ? null : goalOf(world, outside, quest) };
}

// The spot of one map that the fewest exits lead to from another.
function findWayOut({ areas, things }: World, from: string, to: string): Thing | undefined {
  const reached = new Set([from]);
  for (const map of reached) {
    for (const exit of areas.get(map)?.things ?? []) {
      const spot = things.get(exit.to ?? "");
      if (spot?.map === to) return spot;
      if (spot) reached.add(spot.map);
    }
  }
  return undefined;
}
