// The commands for making a world and giving it to others.
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Finding } from "@tartaria/adventure";
import type { WorldVersion } from "@tartaria/adventure/node";
import { describeProblem, isTartariaError, TartariaError } from "@tartaria/core";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { type Address, listen, type Site } from "../web/listen.js";
import { withWorld } from "./files.js";

interface Options {
  readonly json?: boolean;
}

interface OutputOptions extends Options {
  readonly output: string;
}

// The build puts the tools' bundle and the player's files beside this bundle.
const tools: typeof import("../world-tools.js") = createRequire(__filename)("./world-tools.js");
const player = join(__dirname, "player", "tartaria-adventure.js");

/** `adventure new`. */
export async function createWorld(io: Io, { json }: Options, folder: string): Promise<void> {
  const created = await tools.createWorld(folder);
  if (json) return io.printJson({ folder, ...created });
  const command = commandLine("web", "--world", folder);
  const map = join(folder, "maps", "isle.tmj");
  await io.printLine({
    en: `Wrote a small world in ${folder}. Play it with:\n  ${command}\nThen open ${map} in Tiled, change something, and save.`,
    es: `Se ha creado un mundo pequeño en ${folder}. Juégalo con:\n  ${command}\nLuego abre ${map} en Tiled, cambia algo y guarda.`,
  });
}

/** `adventure export`. */
export async function exportWorld(io: Io, { json }: Options, folder: string): Promise<void> {
  const { files } = await tools.exportTartaria(folder);
  if (json) return io.printJson({ folder, files });
  const command = commandLine("adventure", "play", "--world", folder);
  await io.printLine({
    en: `Wrote ${files.length} files. Play them with: ${command}`,
    es: `Escritos ${files.length} archivos. Juégalos con: ${command}`,
  });
}

/** `adventure pack`. */
export async function writeZip(
  io: Io,
  options: OutputOptions & PluginFlags,
  name: string,
): Promise<void> {
  const { output, json } = options;
  const { extensions } = await loadGame("adventure", options);
  const { zip, files, findings } = await withWorld(name, (place) =>
    tools.writeZip(place, output, { extensions }),
  );
  warnOf(io, findings);
  if (json) return io.printJson({ output, bytes: zip.length, files });
  const size = `${Math.ceil(zip.length / 1024)} KB`;
  const command = commandLine("adventure", "play", "--world", output);
  await io.printLine({
    en: `Packed ${files.length} files in ${output} (${size}). Drop it on the web app's adventure, or play it with:\n  ${command}`,
    es: `Empaquetados ${files.length} archivos en ${output} (${size}). Suéltalo en la aventura de la aplicación web, o juégalo con:\n  ${command}`,
  });
}

/** `adventure site`. */
export async function writeSite(io: Io, options: OutputOptions, name: string): Promise<void> {
  const { output, json } = options;
  const { files, keptPage, findings } = await withWorld(name, (place) =>
    tools.writeSite(place, output, { player, language: io.language }),
  );
  const page = join(output, "index.html");
  if (keptPage) {
    io.note({
      en: `${page} has your changes, so it is kept as it is.`,
      es: `${page} tiene cambios tuyos, así que se deja como está.`,
    });
  }
  warnOf(io, findings);
  if (json) return io.printJson({ output, files });
  await io.printLine({
    en: `Wrote the site. Open ${page} to try it, and put its folder on any web host to share it.`,
    es: `Sitio creado. Abre ${page} para probarlo, y sube su carpeta a cualquier alojamiento web para compartirlo.`,
  });
}

/** `web --world`. */
export async function openPreview(io: Io, place: string, address: Address): Promise<Site> {
  const watching = new AbortController();
  let isFirst = true;
  const onVersion = ({ bundle, error }: WorldVersion): void => {
    if (error) io.note(`${place}: ${error.describe(io.language)}`);
    else warnOf(io, bundle.findings);
    io.endWarnings();
    if (bundle && !isFirst) io.note({ en: "Reloaded.", es: "Recargado." });
    isFirst = false;
  };
  try {
    const answer = await tools.createPreview(place, { player, onVersion, signal: watching.signal });
    const site = await listen(io, address);
    site.server.on("request", answer).on("close", () => watching.abort());
    return site;
  } catch (error) {
    watching.abort();
    if (!isTartariaError(error) || error.code !== "no-world") throw error;
    const command = commandLine("adventure", "new", "my-world");
    throw new TartariaError(error.code, {
      en: `${error.summary.en} To start one: ${command}`,
      es: `${error.summary.es} Para empezar uno: ${command}`,
    });
  }
}

function warnOf(io: Io, findings: readonly Finding[]): void {
  for (const finding of findings) io.warn(describeProblem(finding, io.language));
}
