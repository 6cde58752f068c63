import type { Frozen, State } from "../state.js";
import { tileOf } from "../units.js";
import { type Area, type Point, TERRAIN, type Thing } from "../world/area.js";
import { coversTile } from "../world/footprint.js";

/** A map with only the things that are on it now. It is worked out from the state, and never saved. */
export interface LiveMap {
  readonly area: Area;
  /** The things that are there now. */
  readonly things: readonly Thing[];
  /** The area's terrain, with a wall wherever a solid thing stands. */
  readonly terrain: Uint8Array;
  /** The things that block their tile, by that tile's index. */
  readonly solids: ReadonlyMap<number, Thing>;
  readonly exits: readonly Thing[];
  readonly zones: readonly Thing[];
  /** The zones that strike. */
  readonly traps: readonly Thing[];
  /** The props that can be turned on. */
  readonly switches: readonly Thing[];
  /** The props that shine, if only while they are on. */
  readonly lights: readonly Thing[];
}

/** Whether a thing takes up its tile. */
export function isSolid({ kind }: Thing): boolean {
  return kind === "bush" || kind === "prop" || kind === "person" || kind === "chest";
}

/** Whether a thing is a prop that can be turned on. */
export function isSwitch({ kind, stays }: Thing): boolean {
  return kind === "prop" && stays !== undefined;
}

/** Whether a thing is there now. An opened chest still is. */
export function isPresent({ flags, spent, peace }: Frozen<State>, thing: Thing): boolean {
  if ((thing.if && !flags[thing.if]) || (thing.unless && flags[thing.unless])) return false;
  return thing.kind === "enemy" ? !peace : thing.kind !== "bush" || !spent[thing.id];
}

/** Works out what is on a map now. Returns `known` itself if nothing has changed since that was made. */
export function makeLiveMap(state: Frozen<State>, area: Area, known?: LiveMap): LiveMap {
  const things = area.things.filter((thing) => isPresent(state, thing));
  const same = known?.area === area && known.things.length === things.length;
  if (same && things.every((thing, index) => thing === known.things[index])) return known;
  const terrain = area.terrain.slice();
  const solids = new Map<number, Thing>();
  for (const thing of things) {
    if (!isSolid(thing)) continue;
    terrain[thing.y * area.width + thing.x] = TERRAIN.wall;
    solids.set(thing.y * area.width + thing.x, thing);
  }
  const exits = things.filter(({ kind }) => kind === "exit");
  const zones = things.filter(({ kind }) => kind === "zone");
  return {
    area,
    things,
    terrain,
    solids,
    exits,
    zones,
    traps: zones.filter(({ strikes }) => strikes),
    switches: things.filter(isSwitch),
    lights: things.filter(({ kind, shines }) => kind === "prop" && shines),
  };
}

/** The terrain of a tile. Outside the map is wall. */
export function terrainAt({ area, terrain }: LiveMap, column: number, row: number): number {
  if (column < 0 || column >= area.width) return TERRAIN.wall;
  return terrain[row * area.width + column] ?? TERRAIN.wall;
}

/** Whether a place is on one of a thing's tiles. */
export function covers(thing: Thing, place: Point): boolean {
  return coversTile(thing, tileOf(place.x), tileOf(place.y));
}
