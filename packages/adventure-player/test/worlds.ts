// Worlds for tests in a browser, made by changing the lighthouse.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packWorld } from "@tartaria/adventure/archive";

const FOLDER = fileURLToPath(new URL("../../../docs/examples/lighthouse", import.meta.url));

/** The lighthouse's files. Each function changes the JSON of the file that it is under. */
export function lighthouse(
  changes: Record<string, (json: ReturnType<typeof JSON.parse>) => unknown> = {},
) {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  const files = new Map<string, Uint8Array>(
    paths
      .filter((path) => statSync(join(FOLDER, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(FOLDER, path))]),
  );
  for (const [path, change] of Object.entries(changes)) {
    const json = JSON.parse(String(files.get(path)));
    change(json);
    files.set(path, Buffer.from(JSON.stringify(json)));
  }
  return files;
}

/** The lighthouse under another title, and perhaps another id. */
export const retitled = (title: string, id = "lighthouse") =>
  lighthouse({
    "text/en.json": (text) => Object.assign(text, { title }),
    "world.json": (world) => Object.assign(world, { id }),
  });

export const zipped = (files = lighthouse()) => Buffer.from(packWorld(files));
