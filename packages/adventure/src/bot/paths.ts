import type { Journey } from "../journey.js";
import type { Scene } from "../play/context.js";
import { type LiveMap, makeLiveMap } from "../play/live-map.js";
import { tileOf } from "../units.js";
import { type Area, TERRAIN, type Thing } from "../world/area.js";
import { tilesOf } from "../world/footprint.js";

/** A map as a walker sees it. Tiles are indices, row by row. */
export interface Chart {
  readonly liveMap: LiveMap;
  /** For each tile, `WALL`, `GROUND` or `SQUARE_ON`. */
  readonly open: Uint8Array;
  readonly exits: ReadonlyMap<number, Thing>;
  /** For each tile, a bit for each of the eight steps that can be taken from it. */
  readonly steps: Uint8Array;
  /** What each of those steps adds to a tile's index: four straight, then four diagonal. */
  readonly offsets: Int32Array;
}

const WALL = 0;
const GROUND = 1;
// A bush or an exit, which cannot be entered or left diagonally.
const SQUARE_ON = 2;

// In place of the step that led to a tile, for the tile that a search starts from.
const STAY = 9;

/** A tile on a map. */
export interface Stop {
  readonly map: string;
  readonly tile: number;
  /** What to talk to there, and the answer that teleports the hero on. */
  readonly ride?: { readonly thing: Thing; readonly answer: string };
}

/** The tile that the hero is on. */
export function heroTile({ state: { hero }, liveMap }: Scene): number {
  return tileOf(hero.y) * liveMap.area.width + tileOf(hero.x);
}

/** Charts maps as the story has left them, and remembers each until it changes. */
export class Atlas {
  private readonly game: Journey;
  private readonly charts = new Map<Area, Chart>();

  constructor(game: Journey) {
    this.game = game;
  }

  chart(area: Area): Chart {
    const { game } = this;
    const known = this.charts.get(area);
    const liveMap = makeLiveMap(game.state, area, known?.liveMap);
    if (known?.liveMap === liveMap) return known;

    const { width, terrain } = area;
    const offsets = Int32Array.of(
      -1,
      1,
      -width,
      width,
      -width - 1,
      1 - width,
      width - 1,
      width + 1,
    );
    const open =
      known?.open.slice() ?? terrain.map((kind) => (kind === TERRAIN.ground ? GROUND : WALL));
    const exits = new Map(
      liveMap.exits.flatMap((exit) => tilesOf(exit, area).map((tile) => [tile, exit])),
    );
    const changed: number[] = [];
    for (const tile of [
      ...(known?.liveMap.solids.keys() ?? []),
      ...(known?.exits.keys() ?? []),
      ...liveMap.solids.keys(),
      ...exits.keys(),
    ]) {
      const solid = liveMap.solids.get(tile);
      const isWall = terrain[tile] !== TERRAIN.ground || (solid && solid.kind !== "bush");
      const walkable = solid || exits.has(tile) ? SQUARE_ON : GROUND;
      const now = isWall ? WALL : walkable;
      if (open[tile] !== now) changed.push(tile);
      open[tile] = now;
    }
    // Only the steps round a changed tile are worked out again.
    const steps = known?.steps.slice() ?? open.map((_, tile) => stepsFrom(open, width, tile));
    for (const tile of known ? changed : []) {
      for (const near of [tile, ...offsets.map((offset) => tile + offset)])
        steps[near] = stepsFrom(open, width, near);
    }
    const chart = { liveMap, open, exits, steps, offsets };
    this.charts.set(area, chart);
    return chart;
  }
}

/** Searches one map outwards from a tile, a step at a time. It stops at exits. */
export class Flood {
  private readonly chart: Chart;
  private readonly start: number;
  /** The step that led to each tile, from 1; 0 if none has yet. */
  private readonly from: Uint8Array;
  private ring: number[];

  constructor(chart: Chart, start: number) {
    this.chart = chart;
    this.start = start;
    this.from = new Uint8Array(chart.open.length);
    this.from[start] = STAY;
    this.ring = [start];
  }

  /** The tiles that are one step farther than the last ones given; none once all are reached. */
  next(): readonly number[] {
    const { ring, from, start } = this;
    const { open, exits, steps, offsets } = this.chart;
    const next: number[] = [];
    // Straight steps are taken first, so that a path bends only where it must.
    for (let first = 0; first <= 4; first += 4) {
      for (let index = 0; index < ring.length; index++) {
        const tile = ring[index] as number;
        if (open[tile] === SQUARE_ON && tile !== start && exits.has(tile)) continue;
        const ways = steps[tile] as number;
        for (let way = first; way < first + 4; way++) {
          const to = tile + (offsets[way] as number);
          if ((ways & (1 << way)) === 0 || from[to] !== 0) continue;
          from[to] = way + 1;
          next.push(to);
        }
      }
    }
    this.ring = next;
    return ring;
  }

  /** Whether a tile has been reached. */
  has(tile: number): boolean {
    return this.from[tile] !== 0;
  }

  /** The way to a tile, last step first, without the start; undefined if there is none. */
  pathTo(goal: number): number[] | undefined {
    while (!this.from[goal]) if (this.next().length === 0) return undefined;
    const path: number[] = [];
    for (
      let tile = goal;
      tile !== this.start;
      tile -= this.chart.offsets[(this.from[tile] ?? 0) - 1] ?? 0
    ) {
      path.push(tile);
    }
    return path;
  }
}

// The steps that can be taken from a tile. A diagonal one needs plain ground on all four tiles.
function stepsFrom(open: Uint8Array, width: number, tile: number): number {
  const left = tile % width > 0 ? (open[tile - 1] as number) : WALL;
  const right = tile % width < width - 1 ? (open[tile + 1] as number) : WALL;
  const up = tile >= width ? (open[tile - width] as number) : WALL;
  const down = tile + width < open.length ? (open[tile + width] as number) : WALL;
  const straight = (left && 1) | (right && 2) | (up && 4) | (down && 8);
  if (open[tile] !== GROUND) return straight;
  const upLeft = up === GROUND && left === GROUND && open[tile - width - 1] === GROUND ? 16 : 0;
  const upRight = up === GROUND && right === GROUND && open[tile - width + 1] === GROUND ? 32 : 0;
  const downLeft = down === GROUND && left === GROUND && open[tile + width - 1] === GROUND ? 64 : 0;
  const downRight =
    down === GROUND && right === GROUND && open[tile + width + 1] === GROUND ? 128 : 0;
  return straight | upLeft | upRight | downLeft | downRight;
}
