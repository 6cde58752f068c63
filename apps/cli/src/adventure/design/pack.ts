import { createReadStream, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { TartariaError } from "@tartaria/core";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { isSameFile } from "@tartaria/terminal/output";
import { replaceFile, writing } from "@tartaria/terminal/writing";
import { bundleWorld, warnOfFindings } from "./bundle.js";

/** `adventure pack`. The same world always gives the same bytes. */
export async function writeZip(
  io: Io,
  { output, json }: { readonly output: string; readonly json?: boolean },
  place: string,
): Promise<void> {
  if (isSameFile(output, place) || !(await isReplaceable(output))) {
    throw new TartariaError("bad-usage", {
      en: `--output: ${output} already exists, and is no earlier zip to replace. Choose another name, such as my-world.zip.`,
      es: `--output: ${output} ya existe, y no es un zip anterior que reemplazar. Elige otro nombre, como mi-mundo.zip.`,
    });
  }
  const bundle = await bundleWorld(place);
  const { zip, paths } = bundle;
  warnOfFindings(io, bundle);
  writing(output, () => mkdirSync(dirname(output), { recursive: true }));
  replaceFile(output, zip);
  if (json) return io.printJson({ output, bytes: zip.length, files: paths });
  const size = `${Math.ceil(zip.length / 1024)} KB`;
  const command = commandLine("adventure", "play", "--world", output);
  await io.printLine({
    en: `Packed ${paths.length} files in ${output} (${size}). Drop it on the web app's adventure, or play it with:\n  ${command}`,
    es: `Empaquetados ${paths.length} archivos en ${output} (${size}). Suéltalo en la aventura de la aplicación web, o juégalo con:\n  ${command}`,
  });
}

// A slip such as `--output my-world/world.json` must not cost someone their work.
async function isReplaceable(path: string): Promise<boolean> {
  const old = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (old?.isDirectory()) return false;
  if (!old?.isFile() || old.size === 0) return true;
  return (await text(createReadStream(path, { end: 1 })).catch(() => "")) === "PK";
}
