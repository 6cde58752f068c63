import { distance, middleOf, TILE, tileOf } from "../units.js";
import { type Point, TERRAIN } from "../world/area.js";
import { type Context, entry, roll } from "./context.js";
import { applyEffects } from "./effects.js";
import { holds } from "./facts.js";
import { type LiveMap, terrainAt } from "./live-map.js";
import { drawPrize } from "./loot.js";

/** A cast that could be made: the water that it would land in, and what lives there. */
export interface Cast {
  readonly pond: string;
  readonly float: Point;
}

const FISH_RANGE = 9 * TILE;
const SHORTEST_WAIT = 60;
const WAIT_SPREAD = 120;
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/** The cast from a place beside water that has a fish near it. */
export function findCast(liveMap: LiveMap, from: Point): Cast | undefined {
  const water = SIDES.map(([x, y]) => ({ x: tileOf(from.x) + x, y: tileOf(from.y) + y })).find(
    ({ x, y }) => terrainAt(liveMap, x, y) === TERRAIN.water,
  );
  if (!water) return undefined;
  const float = middleOf(water);
  const fish = liveMap.things.find(
    (thing) => thing.pond && distance(middleOf(thing), float) <= FISH_RANGE,
  );
  return fish?.pond ? { pond: fish.pond, float } : undefined;
}

/** Casts the line. */
export function castLine(context: Context, cast: Cast): void {
  context.state.fishing = { ...cast, wait: SHORTEST_WAIT + roll(context, WAIT_SPREAD) };
  context.events.push({ type: "cast" });
}

/** A tick with the line in the water. Walking off, or missing the bite, loses the fish. */
export function waitForBite({ state, stats, events }: Context, stirred: boolean): void {
  if (!state.fishing) return;
  if (--state.fishing.wait === 0) events.push({ type: "bite" });
  if (!stirred && state.fishing.wait > -stats.angling) return;
  state.fishing = null;
  events.push({ type: "fish-lost" });
}

/** Pulls the line in: with a catch, if a fish is biting. */
export function strike(context: Context): void {
  const { state, world, events } = context;
  const { fishing } = state;
  state.fishing = null;
  if (!fishing || fishing.wait > 0) return void events.push({ type: "fish-lost" });
  const prizes = entry(world.content.ponds, fishing.pond).filter((prize) => holds(state, prize.if));
  const prize =
    prizes.find(({ weight }) => !weight) ?? drawPrize(prizes, (bound) => roll(context, bound));
  events.push({ type: prize ? "caught" : "fish-lost" });
  applyEffects(context, prize?.effects);
}
