import { formatMap } from "@tartaria/adventure";
import { tilesetFiles } from "@tartaria/adventure/tileset";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { writeNewFiles } from "@tartaria/terminal/writing";
import { loadWorld } from "./files.js";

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
      name.endsWith(".tmj") ? formatMap(value) : `${JSON.stringify(value, null, 2)}\n`,
    ]),
    ...Object.entries(tilesetFiles()),
  ];
  writeNewFiles(folder, contents);
  if (json) return io.printJson({ folder, files: contents.map(([name]) => name) });
  const command = commandLine("adventure", "play", "--world", folder);
  await io.printLine({
    en: `Wrote ${contents.length} files. Play them with: ${command}`,
    es: `Escritos ${contents.length} archivos. Juégalos con: ${command}`,
  });
}
