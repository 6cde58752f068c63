import type { TiledMap, TileLayer } from "@tartaria/adventure";
import { tilesAt } from "@tartaria/adventure/front-end";
import type { Io } from "../io.js";
import {
  type Cell,
  DARKNESS,
  isKnown,
  joinCells,
  lookOf,
  lookOfThing,
  lookOfTile,
  onTop,
  tileCell,
} from "./looks.js";

const PATTERNS = ["..", "::", ",,", "--", "++", "oo", "##", "%%"];

/** Prints a whole map with its objects, or else its layers of tiles as JSON. */
export async function showMap(
  io: Io,
  map: TiledMap,
  { json }: { readonly json?: boolean },
): Promise<void> {
  if (json) return io.printJson({ layers: map.layers.map(plainLayer) });
  const shown = new Map(
    map.objects.flatMap(({ gid, kind, x, y, width, height, visible }) => {
      const look = lookOfThing({ kind: glyphKind(kind), look: map.tiles.get(gid)?.look ?? "" });
      const column = Math.floor((x + width / 2) / map.tileSize[0]) - map.x;
      const row = Math.floor((y + height / 2) / map.tileSize[1]) - map.y;
      return gid && visible && isKnown(look) && column >= 0 && column < map.width
        ? [[row * map.width + column, lookOf(look)] as const]
        : [];
    }),
  );
  const cellAt = [...map.tiles.values()].some(lookOfTile) ? tileCell : patternCell;
  // A tile is two columns wide, which is about square, unless the terminal is too narrow for that.
  const narrow = io.terminal && 2 * map.width > io.width;
  for (let row = 0; row < map.height && !io.closed; row++) {
    const cells = Array.from({ length: map.width }, (_, column): Cell => {
      const cell = onTop(shown.get(row * map.width + column), cellAt(map, column, row));
      return narrow ? { ...cell, glyph: cell.glyph.trim().charAt(0) || " " } : cell;
    });
    await io.print(`${joinCells(cells, io.colors.isColorSupported)}\n`);
  }
}

function plainLayer({ name, x, y, width, height, gids, visible }: TileLayer): object {
  return { name, x, y, width, height, gids: [...gids], ...(!visible && { visible }) };
}

// An enemy's kind is in its world, which a map that is read alone does not have.
function glyphKind(className: string): string {
  const kind = className.trim().toLowerCase();
  return kind === "enemy" ? "monster" : kind;
}

// A map that was made for another game has no terrain, and would be all ground. Patterns show its shapes.
function patternCell(map: TiledMap, column: number, row: number): Cell {
  const gid = tilesAt(map, column, row).at(-1);
  if (!gid) return DARKNESS;
  return { glyph: PATTERNS[gid % 8] ?? "", ink: 232 + (gid % 24), paper: 22 + ((gid * 7) % 180) };
}
