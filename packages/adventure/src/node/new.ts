// The two worlds to start from.
import { basename, resolve } from "node:path";
import { STARTER_BASE64 } from "../generated/starter.js";
import { loadTartaria } from "../tartaria.js";
import { formatMap } from "../tiled/write.js";
import { tilesetFiles } from "../tileset.js";
import { MAIN_FILE } from "../world/world.js";
import { writeNewFiles } from "./writing.js";

const LONGEST_ID = 64;

/**
 * Writes a small world with art of its own, whose id comes from the folder's name. If any of its
 * files exists, it writes none, and rejects with `write-refused`.
 */
export async function createWorld(folder: string): Promise<{ id: string; files: string[] }> {
  const id = idFor(folder);
  const files = new Map<string, string | Buffer>(
    Object.entries(STARTER_BASE64).map(([name, content]) => [name, Buffer.from(content, "base64")]),
  );
  const outline = String(files.get(MAIN_FILE))
    .replace("{", '{\n  "$schema": "./world.schema.json",')
    .replace('"id": "lighthouse"', `"id": "${id}"`);
  await writeNewFiles(folder, files.set(MAIN_FILE, outline));
  return { id, files: [...files.keys()] };
}

/** Writes all of Tartaria into a folder, to be changed. Like {@link createWorld}, it overwrites nothing. */
export async function exportTartaria(folder: string): Promise<{ files: string[] }> {
  const texts = Object.entries(loadTartaria().files).map(([name, value]): [string, string] => [
    name,
    name.endsWith(".tmj") ? formatMap(value) : `${JSON.stringify(value, null, 2)}\n`,
  ]);
  const files = new Map<string, string | Uint8Array>([...texts, ...Object.entries(tilesetFiles())]);
  await writeNewFiles(folder, files);
  return { files: [...files.keys()] };
}

// Saves are kept by a world's id, so each new world needs one of its own.
function idFor(folder: string): string {
  const plain = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const id = (plain.match(/[a-z\d]+/g) ?? []).join("-").slice(0, LONGEST_ID);
  return ["", "tartaria", "constructor"].includes(id) ? "my-world" : id;
}
