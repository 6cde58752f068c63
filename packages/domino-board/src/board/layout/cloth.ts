import type { Tile } from "@tartaria/domino";
import {
  around,
  type Box,
  cellAt,
  grown,
  HEAD,
  overlap,
  type Point,
  touchBeyond,
} from "./geometry.js";
import { type Exit, type Port, type Pose, posesAt, windingCost } from "./poses.js";

const RIGHT = { x: 1, y: 0 };
const FAR = 10_000;

/** The room that is taken on a table, and the search for the next tile's. */
export class Cloth {
  private readonly taken: Box[] = [];
  private bounds: Box = cellAt({ x: -1, y: -1 });
  private readonly aspect: number;

  /** @param aspect - The width of the table to fill, over its height. */
  constructor(aspect: number) {
    this.aspect = aspect;
  }

  take(box: Box): void {
    this.taken.push(box);
    this.bounds = around([this.bounds, box]);
  }

  /**
   * The best pose against a port, if there is room for any.
   *
   * @param others - Open ports that should each keep a way out.
   * @param spins - Whether the tile is a spinner, whose arms need room too.
   */
  fit(
    port: Port,
    tile: Tile,
    head: number,
    others: readonly Port[],
    spins: boolean,
  ): Pose | undefined {
    const free = this.ranked(port, tile, head, spins).filter(({ box }) => this.isFree(box));
    const apart = free.filter(
      ({ box, exit }) => !this.taken.some((other) => touchBeyond(box, other, exit.cell)),
    );
    let best: Pose | undefined;
    let fewest = Infinity;
    for (const pose of apart.length > 0 ? apart : free) {
      const watched = [...others, ...pose.sides, ...(spins ? pose.arms : [])];
      const shut = watched.filter(
        ({ exits }) => !exits.some((exit) => this.leadsOut(exit, pose.box)),
      );
      if (shut.length < fewest) [best, fewest] = [pose, shut.length];
      if (fewest === 0) break;
    }
    return best;
  }

  /** A pose in the clear, as near a point as may be: for the first tile, or one with no room at its face. */
  setApart(near: Point, tile: Tile, head: number | undefined): Pose {
    const poseAt = (x: number, y: number): Pose =>
      posesAt({ cell: cellAt({ x: x - HEAD, y }), way: RIGHT }, tile, head)[0] as Pose;
    const { box } = poseAt(near.x, near.y);
    for (let ring = 0; ; ring += HEAD) {
      for (let x = -ring; x <= ring; x += HEAD) {
        for (let y = -ring; y <= ring; y += Math.abs(x) === ring ? HEAD : 2 * ring) {
          const moved = { ...box, x: box.x + x, y: box.y + y };
          if (this.isFree(grown(moved, HEAD, HEAD))) return poseAt(near.x + x, near.y + y);
        }
      }
    }
  }

  /** Takes the square where a port's next tile is likely to start. With no room, it is the face's own. */
  mark(port: Port, heads: number): Box {
    const likely = this.fit(port, [...Array(heads).keys()], 0, [], false)?.exit;
    const exits = likely ? [likely, ...port.exits] : port.exits;
    const spot = exits
      .map(({ cell, way }) => cellAt(cell, way, HEAD))
      .find((cell) => this.isFree(cell));
    if (spot) this.take(spot);
    return spot ?? (port.exits[0] as Exit).cell;
  }

  private ranked(port: Port, tile: Tile, head: number, spins: boolean): Pose[] {
    const cost = (pose: Pose): number =>
      (port.lane ? windingCost(pose, port, port.lane) : this.sprawl(pose)) +
      (spins && pose.shape !== "centred" ? 25 : 0);
    return port.exits
      .flatMap((exit) => posesAt(exit, tile, head))
      .map((pose) => ({ pose, cost: cost(pose) }))
      .sort((one, other) => one.cost - other.cost)
      .map(({ pose }) => pose);
  }

  // A tree has no lanes, so it grows where it shrinks the picture least, and nearest the middle.
  private sprawl({ box }: Pose): number {
    const { width, height } = around([this.bounds, box]);
    const distance = Math.hypot((box.x + box.width / 2) / this.aspect, box.y + box.height / 2);
    return Math.max(width / this.aspect, height) + distance / 4;
  }

  private isFree(box: Box): boolean {
    return !this.taken.some((other) => overlap(box, other));
  }

  // Whether a straight run of tiles could leave by an exit, touching nothing.
  private leadsOut({ cell, way }: Exit, added: Box): boolean {
    const run = around([cellAt(cell, way, HEAD), cellAt(cell, way, FAR)]);
    const cleared = grown(run, Math.abs(way.y), Math.abs(way.x));
    return !overlap(cleared, added) && this.isFree(cleared);
  }
}
