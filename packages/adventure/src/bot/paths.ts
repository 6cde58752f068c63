import type { Journey } from "../journey.js";
import { makeScene, type Scene } from "../play/scene.js";
import { tileOf } from "../units.js";
import { type Area, TERRAIN, type Thing } from "../world/area.js";

/** A map as a walker sees it. Tiles are indices, row by row. */
export interface Chart {
  readonly scene: Scene;
  /** 0 for a wall, 1 for ground, 2 for a bush or an exit, which can only be walked at squarely. */
  readonly open: Uint8Array;
  readonly exits: ReadonlyMap<number, Thing>;
}

/** A tile on a map. */
export interface Stop {
  readonly map: string;
  readonly tile: number;
}

/** The tile that the hero is on. */
export function heroTile({ state: { hero }, scene }: Journey): number {
  return tileOf(hero.y) * scene.area.width + tileOf(hero.x);
}

/** The tiles that a thing covers. */
export function tilesOf({ x, y, width, height }: Thing, area: Area): number[] {
  const tiles: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) tiles.push(row * area.width + column);
  }
  return tiles;
}

/** Charts maps as the story has left them, and remembers each until it changes. */
export class Atlas {
  private readonly game: Journey;
  private readonly grounds = new Map<Area, Uint8Array>();
  private readonly charts = new Map<Area, Chart>();

  constructor(game: Journey) {
    this.game = game;
  }

  chart(area: Area): Chart {
    const { game } = this;
    const known = this.charts.get(area);
    const scene = makeScene(game.state, area, known?.scene);
    if (known?.scene === scene) return known;

    const ground =
      this.grounds.get(area) ?? area.terrain.map((terrain) => (terrain === TERRAIN.ground ? 1 : 0));
    const open = ground.slice();
    for (const [tile, { kind }] of scene.solids) open[tile] = kind === "bush" && open[tile] ? 2 : 0;
    const exits = new Map(
      scene.exits.flatMap((exit) => tilesOf(exit, area).map((tile) => [tile, exit])),
    );
    for (const tile of exits.keys()) if (open[tile]) open[tile] = 2;
    this.grounds.set(area, ground);
    const chart = { scene, open, exits };
    this.charts.set(area, chart);
    return chart;
  }
}

/** Searches one map outwards from a tile, a step at a time. It stops at exits. */
export class Flood {
  private readonly chart: Chart;
  private readonly start: number;
  /** The step that led to each tile, as its place in a 3 × 3 square from 1; 0 if none has yet. */
  private readonly from: Uint8Array;
  private ring: number[];

  constructor(chart: Chart, start: number) {
    this.chart = chart;
    this.start = start;
    this.from = new Uint8Array(chart.open.length);
    this.from[start] = stepCode(0, 0);
    this.ring = [start];
  }

  /** The tiles that are one step farther than the last ones given; none once all are reached. */
  next(): readonly number[] {
    const { ring, from, start } = this;
    const { open, exits, scene } = this.chart;
    const { width } = scene.area;
    const next: number[] = [];
    const reach = (tile: number, x: number, y: number): void => {
      const to = tile + y * width + x;
      if (to < 0 || to >= open.length || open[to] === 0 || from[to] !== 0) return;
      from[to] = stepCode(x, y);
      next.push(to);
    };
    for (const tile of ring) {
      if (open[tile] === 2 && tile !== start && exits.has(tile)) continue;
      if (tile % width > 0) reach(tile, -1, 0);
      if (tile % width < width - 1) reach(tile, 1, 0);
      reach(tile, 0, -1);
      reach(tile, 0, 1);
    }
    // Straight steps are taken first, so that a path bends only where it must.
    for (const tile of ring) {
      const inland =
        tile > width && tile < open.length - width && tile % width > 0 && tile % width < width - 1;
      for (let x = -1; x <= 1 && inland && open[tile] === 1; x += 2) {
        if (open[tile + x] !== 1) continue;
        if (open[tile - width] === 1 && open[tile + x - width] === 1) reach(tile, x, -1);
        if (open[tile + width] === 1 && open[tile + x + width] === 1) reach(tile, x, 1);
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
    for (let tile = goal; tile !== this.start; ) {
      path.push(tile);
      const code = (this.from[tile] ?? 0) - 1;
      tile -= (Math.floor(code / 3) - 1) * this.chart.scene.area.width + (code % 3) - 1;
    }
    return path;
  }
}

function stepCode(x: number, y: number): number {
  return 3 * (y + 1) + x + 2;
}
