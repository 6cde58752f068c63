import { type Face, isDouble, type TilePlayed } from "@tartaria/domino";
import { Cloth } from "./cloth.js";
import { around, type Box, cellAt, grown, type Point } from "./geometry.js";
import type { Lane, Port, Pose } from "./poses.js";

/** What the layout needs to know of a play. */
export type Laid = Pick<TilePlayed, "tile" | "head" | "face" | "index" | "faces">;

/** A tile in its place. */
export interface Placed extends Box {
  /** Its place among the tiles laid. */
  readonly number: number;
  /** From left to right, or from top to bottom. */
  readonly heads: readonly number[];
  /** The middle of the edge that it shares with its face. */
  readonly joint?: Point;
  /** If there was no room at its face: that face's square, and its own head's, to join with a line. */
  readonly cord?: readonly [Box, Box];
}

/** A whole table. */
export interface Layout {
  readonly tiles: readonly Placed[];
  /** A square for each open face, where a tile can be put. */
  readonly spots: readonly (Box | undefined)[];
  /** Holds all of that, with a margin. */
  readonly bounds: Box;
}

interface OpenFace {
  readonly face: Face;
  readonly port: Port | undefined;
}

// Only rules of a player's own lay more, and no screen could show them.
const MOST_TILES = 250;
const MOST_WATCHED = 6;
const MOST_SPOTS = 24;

/**
 * Places tiles in the order that they were laid, so that none moves when another is added, unless
 * the chain outgrows its lanes. No two ever overlap.
 *
 * @param aspect - The width of the table over its height.
 */
export function layOut(table: readonly Laid[], aspect: number): Layout {
  const cloth = new Cloth(aspect);
  const tiles: Placed[] = [];
  const unopened = new Map<number, { sides: Port[]; arms: Port[] }>();
  let open: OpenFace[] = [];
  const first = Math.max(0, table.length - MOST_TILES);
  const spinners = new Set(
    table.slice(first).flatMap(({ faces }) => faces.filter(isOfSpinner).map(({ on }) => on)),
  );
  for (const [number, laid] of table.entries()) {
    if (number < first) continue;
    const [covered] = laid.index === null ? [] : open.splice(laid.index, 1);
    const kept = survivors(open, laid.faces);
    const spins = spinners.has(number);
    const waiting = [...unopened.values()].flatMap(({ arms }) => arms);
    const others = [...waiting, ...kept.flatMap((held) => held?.port ?? [])].slice(-MOST_WATCHED);
    const port = covered?.port;
    const fitted = port && cloth.fit(port, laid.tile, laid.head, others, spins);
    const from = port?.exits[0]?.cell;
    const pose =
      fitted ?? cloth.setApart(from ?? middle(laid), laid.tile, laid.face ? laid.head : undefined);
    cloth.take(pose.box);
    tiles.push({
      number,
      ...place(pose),
      ...(fitted && { joint: jointOf(fitted) }),
      ...(from && !fitted && { cord: [from, pose.cells[0] ?? from] as const }),
    });
    const winds = number === 0 && laid.tile.length === 2;
    const lanes = winds ? lanesOf(table.length, aspect, spins) : [fitted && port.lane];
    const withLanes = (ports: readonly Port[], skipped: number): Port[] =>
      ports.map((one, at) => ({ ...one, lane: lanes[skipped + at] }));
    unopened.set(number, {
      sides: withLanes(pose.sides, 0),
      arms: spins ? withLanes(pose.arms, 2) : [],
    });
    open = laid.faces.map(
      (face, at) => kept[at] ?? { face, port: claim(face, unopened.get(face.on)) },
    );
  }
  const heads = table.at(-1)?.tile.length ?? 2;
  const spots = open.map(({ port }, at) =>
    port && at >= open.length - MOST_SPOTS ? cloth.mark(port, heads) : undefined,
  );
  const shown = [cellAt({ x: -1, y: -1 }), ...tiles, ...spots.flatMap((spot) => spot ?? [])];
  return { tiles, spots, bounds: grown(around(shown), 0.6, 0.6) };
}

/** The scale, in pixels, and the shift that bring a whole layout into the middle of a table. */
export function fitInto(bounds: Box, width: number, height: number): Point & { scale: number } {
  const largest = Math.max(20, Math.min(30, width / 26));
  const scale = Math.min(largest, width / bounds.width, height / bounds.height);
  return {
    scale,
    x: width / 2 - scale * (bounds.x + bounds.width / 2),
    y: height / 2 - scale * (bounds.y + bounds.height / 2),
  };
}

function isOfSpinner({ kind }: Face): boolean {
  return kind === "spinner" || kind === "arm";
}

// Where the first head of a first tile goes, for the tile to lie in the middle.
function middle({ tile }: Laid): Point {
  return { x: tile.length === 2 && isDouble(tile) ? -1 : -tile.length, y: -1 };
}

// For each face after a play, its entry from before. It is the oldest of equal faces that closes.
function survivors(before: readonly OpenFace[], faces: readonly Face[]): (OpenFace | undefined)[] {
  const left = [...before];
  const kept = faces.toReversed().map(({ on, kind, value }) => {
    const at = left.findLastIndex(
      ({ face }) => face.on === on && face.kind === kind && face.value === value,
    );
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
  return kept.reverse();
}

function claim(face: Face, ports: { sides: Port[]; arms: Port[] } | undefined): Port | undefined {
  const pool = (face.kind === "arm" ? ports?.arms : ports?.sides) ?? [];
  const at = pool.findIndex(({ value }) => value === face.value);
  return at < 0 ? undefined : pool.splice(at, 1)[0];
}

function jointOf({ exit: { cell, way } }: Pose): Point {
  return { x: cell.x + 1 + way.x, y: cell.y + 1 + way.y };
}

function place({ box, cells: [first, second], heads }: Pose): Box & Pick<Placed, "heads"> {
  const backwards = first && second && second.x + second.y < first.x + first.y;
  return { ...box, heads: backwards ? heads.toReversed() : heads };
}

// The lanes of the first tile's left and right, and then of a spinner's upper and lower arms.
function lanesOf(tiles: number, aspect: number, spins: boolean): Lane[] {
  const area = 18 * (tiles <= 30 ? 26 : Math.ceil(tiles / 25) * 25);
  const reach = Math.max(spins ? 15 : 9, Math.round(Math.sqrt(area * aspect) / 2));
  if (!spins) return [-1, 1].map((drift) => ({ from: -reach, to: reach, drift: drift as 1 | -1 }));
  // Each of the four takes a quarter of the table, like the sails of a mill.
  return [
    { from: -reach, to: -2, drift: -1 },
    { from: 2, to: reach, drift: 1 },
    { from: -1, to: reach, drift: -1 },
    { from: -reach, to: 1, drift: 1 },
  ];
}
