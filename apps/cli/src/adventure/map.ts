import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { parseMap, type TiledMap } from "@tartaria/adventure";
import { quote, TartariaError } from "@tartaria/core";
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
  tilesAt,
} from "@tartaria/terminal/adventure/looks";
import { parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { FILE_LIMIT, loadWorld, readerOf } from "./files.js";

interface MapOptions {
  readonly world?: string;
  readonly json?: boolean;
}

const PATTERNS = ["..", "::", ",,", "--", "++", "oo", "##", "%%"];

/** `adventure map`. */
export async function printMap(io: Io, options: MapOptions, name: string): Promise<void> {
  const map = await findMap(options, name);
  if (options.json) {
    const layers = map.layers.map(({ name, x, y, width, height, gids, visible }) => ({
      name,
      x,
      y,
      width,
      height,
      gids: [...gids],
      ...(visible ? {} : { visible }),
    }));
    return io.printJson({ layers });
  }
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

// An enemy's kind is in its world, which a map that is read alone does not have.
function glyphKind(className: string): string {
  const kind = className.trim().toLowerCase();
  return kind === "enemy" ? "monster" : kind;
}

// A map that was made for another game has no terrain, and would be all ground. Patterns show its shapes.
function patternCell(map: TiledMap, column: number, row: number): Cell {
  const gid = [...tilesAt(map, column, row)].at(-1);
  if (!gid) return DARKNESS;
  return { glyph: PATTERNS[gid % 8] ?? "", ink: 232 + (gid % 24), paper: 22 + ((gid * 7) % 180) };
}

async function findMap(options: MapOptions, name: string): Promise<TiledMap> {
  const isName = /^[a-z\d][a-z\d-]*$/i.test(name) && !(existsSync(name) && statSync(name).isFile());
  if (!isName)
    return parseFile(name, FILE_LIMIT, (content) => parseMap(content, readerOf(dirname(name))));
  const { areas } = await loadWorld(options.world);
  const area = areas.get(name.toLowerCase());
  if (area) return area.tiled;
  const names = [...areas.keys()].join(", ");
  throw new TartariaError("unknown-map", {
    en: `There is no map or file called ${quote(name)}. The maps are: ${names}.`,
    es: `No hay un mapa ni un archivo llamado ${quote(name)}. Los mapas son: ${names}.`,
  });
}
