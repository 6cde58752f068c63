import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tilesetFiles } from "@tartaria/adventure/tileset";
import { TartariaError } from "@tartaria/core";
import type { Io } from "../io/io.js";
import { loadWorld, writing } from "./files.js";

/** `adventure export`. It overwrites nothing, since the folder may hold someone's changes. */
export async function exportWorld(
  io: Io,
  { json }: { readonly json?: boolean },
  folder: string,
): Promise<void> {
  const { files } = await loadWorld(undefined);
  const contents: [string, string | Uint8Array][] = [
    ...Object.entries(files).map(([name, value]): [string, string] => [
      name,
      `${JSON.stringify(value, null, 2)}\n`,
    ]),
    ...Object.entries(tilesetFiles()),
  ];
  const taken = contents.map(([name]) => join(folder, name)).find((path) => existsSync(path));
  if (taken) {
    throw new TartariaError("bad-usage", {
      en: `${taken} already exists, so nothing was written. Choose a new folder.`,
      es: `${taken} ya existe, así que no se ha escrito nada. Elige otra carpeta.`,
    });
  }
  for (const [name, content] of contents) {
    const path = join(folder, name);
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: "wx" });
    });
  }
  if (json) return io.printJson({ folder, files: contents.map(([name]) => name) });
  await io.printLine({
    en: `Wrote ${contents.length} files. Play them with: tartaria adventure play --world ${folder}`,
    es: `Escritos ${contents.length} archivos. Juégalos con: tartaria adventure play --world ${folder}`,
  });
}
