import { type Extensions, parseWorld, type World } from "@tartaria/adventure";
import { createFileReader, unpackWorld } from "@tartaria/adventure/archive";

/** Reads the world in a zip. */
export function readZip(
  zip: Uint8Array,
  extensions?: Extensions,
): { world: World; read: (path: string) => Promise<Uint8Array> } {
  const read = createFileReader(unpackWorld(zip));
  return { world: parseWorld(read, extensions), read: async (path) => read(path) };
}
