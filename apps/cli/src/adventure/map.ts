import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { parseMap, type TiledMap } from "@tartaria/adventure";
import { openWorld } from "@tartaria/adventure/node";
import { quote, TartariaError } from "@tartaria/core";
import { showMap } from "@tartaria/terminal/adventure/map";
import { parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { FILE_LIMIT, loadWorld, type WorldFlags } from "./files.js";

interface MapOptions extends WorldFlags {
  readonly json?: boolean;
}

/** `adventure map`. */
export async function printMap(io: Io, options: MapOptions, name: string): Promise<void> {
  await showMap(io, await findMap(options, name), options);
}

async function findMap(options: MapOptions, name: string): Promise<TiledMap> {
  const isName = /^[a-z\d][a-z\d-]*$/i.test(name) && !(existsSync(name) && statSync(name).isFile());
  if (!isName)
    return parseFile(name, FILE_LIMIT, async (content) =>
      parseMap(content, await openWorld(dirname(name))),
    );
  const { areas } = await loadWorld(options);
  const area = areas.get(name.toLowerCase());
  if (area) return area.tiled;
  const names = [...areas.keys()].join(", ");
  throw new TartariaError("unknown-map", {
    en: `There is no map or file called ${quote(name)}. The maps are: ${names}.`,
    es: `No hay un mapa ni un archivo llamado ${quote(name)}. Los mapas son: ${names}.`,
  });
}
