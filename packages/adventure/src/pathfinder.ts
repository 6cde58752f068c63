import type { Journey } from "./journey.js";
import type { LiveMap } from "./play/live-map.js";
import { middleOf, tileOf } from "./units.js";
import { type Point, TERRAIN } from "./world/area.js";
import { tilesOf } from "./world/footprint.js";

// What a step costs. Water is crossed only to point at what lies in it, and a hidden passage only
// if there is no other way, so that no secret is given away.
const COST = { road: 2, ground: 3, bush: 12, water: 120, passage: 250 };
const ROADS: readonly string[] = ["path", "paving", "bridge"];
const UNREACHED = 2 ** 31 - 1;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

/**
 * Gives the way that a walker would take from the hero to a goal on the same map, such as a quest's:
 * the middles of its tiles, by road where it can. It is empty if there is none. Asking again for the
 * same goal is cheap.
 */
export function createPathfinder(game: Journey): (goal: Point) => Point[] {
  let known: { liveMap: LiveMap; goal: number; next: Int32Array } | undefined;
  return (place) => {
    const { liveMap, state } = game;
    const { width } = liveMap.area;
    const indexOf = ({ x, y }: Point): number => tileOf(y) * width + tileOf(x);
    const goal = indexOf(place);
    if (known?.liveMap !== liveMap || known.goal !== goal)
      known = { liveMap, goal, next: leadTo(goal, costsOf(liveMap), width) };
    const way: Point[] = [];
    const { next } = known;
    for (let tile = next[indexOf(state.hero)] ?? -1; tile >= 0; tile = next[tile] ?? -1)
      way.push(middleOf({ x: tile % width, y: Math.floor(tile / width) }));
    return way;
  };
}

// 0 where nobody can walk.
function costsOf({ area, solids, exits }: LiveMap): Uint8Array {
  const { width, terrain, tiled } = area;
  const costs = terrain.map((kind) =>
    kind === TERRAIN.wall ? 0 : kind === TERRAIN.water ? COST.water : COST.ground,
  );
  const special: number[] = [];
  for (const [gid, { look }] of tiled.tiles)
    special[gid] = look === "passage" ? COST.passage : ROADS.includes(look) ? COST.road : 0;
  for (const layer of tiled.layers) {
    const corner = (layer.y - tiled.y) * width + layer.x - tiled.x;
    for (let index = 0; index < layer.gids.length; index++) {
      const cost = special[layer.gids[index] ?? 0];
      if (!cost) continue;
      const tile = corner + Math.floor(index / layer.width) * width + (index % layer.width);
      if (terrain[tile] === TERRAIN.ground) costs[tile] = cost;
    }
  }
  for (const [tile, { kind }] of solids) costs[tile] = kind === "bush" ? COST.bush : 0;
  for (const exit of exits) for (const tile of tilesOf(exit, area)) costs[tile] = 0;
  return costs;
}

// For each tile, the next on the cheapest way to the goal, or -1. Dijkstra's search, with buckets.
function leadTo(goal: number, costs: Uint8Array, width: number): Int32Array {
  const next = new Int32Array(costs.length).fill(-1);
  const totals = new Int32Array(costs.length).fill(UNREACHED);
  const buckets = new Map([[0, [goal]]]);
  const isPlain = (tile: number): boolean =>
    costs[tile] === COST.ground || costs[tile] === COST.road;
  totals[goal] = 0;
  for (let total = 0; buckets.size > 0; total++) {
    for (const tile of buckets.get(total) ?? []) {
      if (totals[tile] !== total) continue;
      for (const { x, y } of STEPS) {
        const [column, from] = [(tile % width) + x, tile + y * width + x];
        const cost = column >= 0 && column < width ? costs[from] : 0;
        const slants = x !== 0 && y !== 0;
        if (!cost || (slants && !(isPlain(tile + x) && isPlain(tile + y * width)))) continue;
        const sum = total + (slants ? 3 : 2) * cost;
        if (sum >= (totals[from] ?? 0)) continue;
        totals[from] = sum;
        next[from] = tile;
        if (!buckets.get(sum)?.push(from)) buckets.set(sum, [from]);
      }
    }
    buckets.delete(total);
  }
  return next;
}
