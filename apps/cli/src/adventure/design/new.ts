import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { writeNewFiles } from "@tartaria/terminal/writing";

/** The build copies the manual's lighthouse here, and the JSON Schema of `world.json`. */
const STARTER = join(__dirname, "starter");
const LONGEST_ID = 64;

/** `adventure new`. It overwrites nothing. */
export async function createWorld(
  io: Io,
  { json }: { readonly json?: boolean },
  folder: string,
): Promise<void> {
  const id = idFor(folder);
  const names = readdirSync(STARTER, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(STARTER, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const contentOf = (name: string): string | Buffer => {
    const content = readFileSync(join(STARTER, name));
    if (name !== "world.json") return content;
    return content
      .toString()
      .replace("{", '{\n  "$schema": "./world.schema.json",')
      .replace('"id": "lighthouse"', `"id": "${id}"`);
  };
  writeNewFiles(
    folder,
    names.map((name) => [name, contentOf(name)]),
  );
  if (json) return io.printJson({ folder, id, files: names });
  const command = commandLine("web", "--world", folder);
  const map = join(folder, "maps", "isle.tmj");
  await io.printLine({
    en: `Wrote a small world in ${folder}. Play it with:\n  ${command}\nThen open ${map} in Tiled, change something, and save.`,
    es: `Se ha creado un mundo pequeño en ${folder}. Juégalo con:\n  ${command}\nLuego abre ${map} en Tiled, cambia algo y guarda.`,
  });
}

// Saves are kept by a world's id, so each new world takes its own from its folder's name.
function idFor(folder: string): string {
  const plain = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const id = (plain.match(/[a-z\d]+/g) ?? []).join("-").slice(0, LONGEST_ID);
  return ["", "tartaria", "constructor"].includes(id) ? "my-world" : id;
}
