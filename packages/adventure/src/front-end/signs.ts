// Where the signs of a fight go: the threads to a shield's keys, and the ground of traps.

import type { TrapStage } from "../play/traps.js";
import type { Bounds } from "../tiled/format.js";
import { middleOf } from "../units.js";
import type { View } from "../view.js";
import { type Area, type Point, TERRAIN } from "../world/area.js";
import type { Shield } from "../world/enemy-kind.js";
import { coversTile } from "../world/footprint.js";

/** A line that leads the eye to something to shoot. */
export interface Thread {
  /** A shielded enemy, or a switch that is on. */
  readonly from: Point;
  /** What to shoot. */
  readonly to: Point;
  /** The kind of shield that it belongs to. One between two switches counts as `switches`. */
  readonly until: Shield["until"];
}

/** A tile of a trap. */
export interface TrapTile extends Point {
  /** What the trap is doing. */
  readonly stage: TrapStage;
}

const STAGES: readonly TrapStage[] = ["resting", "warning", "striking"];

/**
 * The threads from each shield to its keys, and from a group's latest switch to those that are still off.
 *
 * @param isSeen - Whether an enemy's place is on the screen. One that is not has no threads.
 */
export function listThreads({ enemies, switches }: View, isSeen: (at: Point) => boolean): Thread[] {
  const threads = enemies.flatMap(({ x, y, shield }): Thread[] =>
    shield && isSeen({ x, y })
      ? shield.keys.map((to) => ({ from: { x, y }, to, until: shield.until }))
      : [],
  );
  const lit = switches.filter(({ left }) => left > 0).sort((one, other) => other.left - one.left);
  for (const { thing, left } of switches) {
    const latest = left === 0 && thing.sets && lit.find((other) => other.thing.sets === thing.sets);
    const to = middleOf(thing);
    if (latest && !threads.some((thread) => thread.to.x === to.x && thread.to.y === to.y))
      threads.push({ from: middleOf(latest.thing), to, until: "switches" });
  }
  return threads;
}

/** The ground that traps cover within some tiles. The most dangerous comes last, to be drawn on top. */
export function listTrapTiles({ traps }: View, area: Area, within: Bounds): TrapTile[] {
  const tiles: TrapTile[] = [];
  for (const { thing, stage } of traps) {
    const right = Math.min(thing.x + thing.width, within.x + within.width, area.width);
    const bottom = Math.min(thing.y + thing.height, within.y + within.height);
    for (let y = Math.max(thing.y, within.y); y < bottom; y++) {
      for (let x = Math.max(thing.x, within.x, 0); x < right; x++) {
        const isGround = area.terrain[y * area.width + x] === TERRAIN.ground;
        if (isGround && coversTile(thing, x, y)) tiles.push({ x, y, stage });
      }
    }
  }
  return tiles.sort((one, other) => STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage));
}
