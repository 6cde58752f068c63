// The ways in which a tile can lie against a face, and where the next ones can then go.
import { isDouble, type Tile } from "@tartaria/domino";
import { around, type Box, cellAt, HEAD, type Point, WAYS } from "./geometry.js";

/** A side of a head that a tile can be laid against. */
export interface Exit {
  readonly cell: Box;
  readonly way: Point;
}

/** The strip of the table that one end of a chain winds through, and whether it winds down or up. */
export interface Lane {
  readonly from: number;
  readonly to: number;
  readonly drift: 1 | -1;
}

/** Where a face is on the table. */
export interface Port {
  readonly value: number;
  readonly exits: readonly Exit[];
  /** The way in which the chain was going. */
  readonly heading: Point;
  readonly lane?: Lane;
}

/** One way for a tile to lie. */
export interface Pose {
  /** Its heads' squares, and their values. */
  readonly cells: readonly Box[];
  readonly heads: readonly number[];
  readonly box: Box;
  /** `centred` is a double across its face; `across` has one head on the face and turns aside. */
  readonly shape: "along" | "centred" | "across";
  readonly exit: Exit;
  /** The ports of the faces that it opens, and of the two that it would open as a spinner. */
  readonly sides: readonly Port[];
  readonly arms: readonly Port[];
}

/** Every pose of a tile with one head at an exit. With no head, it is the first tile, and all are open. */
export function posesAt(exit: Exit, tile: Tile, head: number | undefined): Pose[] {
  const { way } = exit;
  const aside = { x: Math.abs(way.y), y: Math.abs(way.x) };
  const anchor = cellAt(exit.cell, way, HEAD);
  const others = head === undefined ? tile : tile.toSpliced(Math.max(0, tile.indexOf(head)), 1);
  const pose = (shape: Pose["shape"], line: Point, used: number): Pose => {
    const cells = tile.map((_, place) => cellAt(anchor, line, HEAD * (place - used)));
    const heads = head === undefined ? tile : others.toSpliced(Math.floor(used), 0, head);
    const ports = cells.map((cell, place) => {
      const backwards = place < used || (head === undefined && place === 0);
      const heading = backwards ? reversed(line) : line;
      return { value: heads[place] ?? 0, exits: allExits(cell), heading };
    });
    const sides = ports.filter((_, place) => head === undefined || place !== used);
    const anywhere = { value: tile[0] ?? 0, exits: cells.flatMap(allExits), heading: way };
    const lying = { cells, heads, box: around(cells), shape, exit };
    if (shape !== "centred") return { ...lying, sides, arms: [anywhere, anywhere] };
    const ends = ports.map(({ exits: [first], heading }) => ({
      cell: first?.cell ?? anchor,
      way: heading,
    }));
    const onward = (head === undefined ? [reversed(way), way] : [way]).map((heading) => ({
      value: tile[0] ?? 0,
      exits: [{ cell: anchor, way: heading }, ...ends],
      heading,
    }));
    return { ...lying, sides: onward, arms: ports };
  };
  return [
    ...(tile.length === 2 && isDouble(tile) ? [pose("centred", aside, 0.5)] : []),
    pose("along", way, 0),
    ...tile.map((_, used) => pose("across", aside, used)),
  ];
}

/** How ill a pose suits a chain that winds to and fro in a lane. */
export function windingCost(
  { exit: { way }, box, shape, heads }: Pose,
  port: Port,
  lane: Lane,
): number {
  const overrun = way.x > 0 ? box.x + box.width - lane.to : way.x < 0 ? lane.from - box.x : 0;
  const roomier = Math.sign(lane.from + lane.to - 2 * box.x - box.width) || 1;
  const turnsShort = port.heading.x === 0 && way.x === -roomier;
  const course = way.y === 0 ? (turnsShort ? 15 : 0) : way.y === lane.drift ? 10 : 60;
  // A double lies across the chain, except in a bend, where that would spread the rows.
  const wanted = isDouble(heads) && way.y === 0 ? "centred" : "along";
  const lying = shape === wanted ? 0 : shape === "across" ? 30 : 3;
  return (overrun > 0 ? 40 + overrun : 0) + course + lying;
}

function allExits(cell: Box): Exit[] {
  return WAYS.map((way) => ({ cell, way }));
}

function reversed({ x, y }: Point): Point {
  return { x: 0 - x, y: 0 - y };
}
