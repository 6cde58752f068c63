import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { parseMap, type TiledMap } from "@tartaria/adventure";
import { quote, TartariaError } from "@tartaria/core";
import { parseFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { FILE_LIMIT, loadWorld, readerOf } from "./files.js";
import { type Cell, joinCells, lookOf, onTop, tileCell } from "./terminal/looks.js";

interface MapOptions {
  readonly world?: string;
  readonly json?: boolean;
}

/** `adventure map`. */
export async function printMap(io: Io, options: MapOptions, name: string): Promise<void> {
  const map = await findMap(options, name);
  if (options.json) {
    const layers = map.layers.map(({ name, x, y, width, height, gids }) => ({
      name,
      x,
      y,
      width,
      height,
      gids: [...gids],
    }));
    return io.printJson({ layers });
  }
  const shown = new Map(
    map.objects.flatMap(({ gid, x, y, width, height }) => {
      const column = Math.floor((x + width / 2) / map.tileSize[0]) - map.x;
      const row = Math.floor((y + height / 2) / map.tileSize[1]) - map.y;
      return gid
        ? [[row * map.width + column, lookOf(map.tiles.get(gid)?.look ?? "")] as const]
        : [];
    }),
  );
  // A tile is two columns wide, which is about square, unless the terminal is too narrow for that.
  const narrow = io.terminal && 2 * map.width > io.width;
  for (let row = 0; row < map.height && !io.closed; row++) {
    const cells = Array.from({ length: map.width }, (_, column): Cell => {
      const cell = onTop(shown.get(row * map.width + column), tileCell(map, column, row));
      return narrow ? { ...cell, glyph: cell.glyph.trim().charAt(0) || " " } : cell;
    });
    await io.print(`${joinCells(cells, io.colors.isColorSupported)}\n`);
  }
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
