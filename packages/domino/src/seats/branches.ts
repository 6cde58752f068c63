// What a front end needs to draw a table that branches, as trains and feet do.
import type { TilePlayed } from "../match/events.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import type { View } from "./view.js";

/** Whether a table has a centre, or a double that opens more faces than a line has. */
export function hasBranches({ centre, table }: Pick<View, "centre" | "table">): boolean {
  return (
    centre !== null ||
    table.some(({ tile, faces }, place) => {
      const opened = faces.filter(({ on }) => on === place).length;
      return opened > tile.length;
    })
  );
}

/** The places, among the tiles laid, of those that lead to a face, the nearest to it first. */
export function trailTo(table: readonly TilePlayed[], { on }: Face): number[] {
  const places: number[] = [];
  for (let place = on; table[place]; place = table[place]?.face?.on ?? -1) {
    // A transcript can say anything, and a trail must only go backwards.
    if (place >= (places.at(-1) ?? Infinity)) break;
    places.push(place);
  }
  return places;
}

/** A laid tile, turned so that the head that touches its face comes first. */
export function tileAsLaid({ tile, head, face }: TilePlayed): Tile {
  return face ? [head, ...tile.toSpliced(tile.indexOf(head), 1)] : tile;
}
