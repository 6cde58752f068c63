/**
 * A world as one zip file, in Node or a browser. The zip is data only: unpacking it gives bytes in
 * memory, under paths that stay within the world's folder.
 *
 * ```js
 * import { readFileSync } from "node:fs";
 * import { parseWorld } from "@tartaria/adventure";
 * import { createFileReader, unpackWorld } from "@tartaria/adventure/archive";
 *
 * const files = unpackWorld(readFileSync("my-world.zip"));
 * const world = parseWorld(createFileReader(files));
 * ```
 *
 * @module @tartaria/adventure/archive
 */
export { ARCHIVE_LIMITS, type ArchiveLimits } from "./archive/limits.js";
export { packWorld } from "./archive/pack.js";
export { cleanPath, createFileReader, type FileBytes } from "./archive/paths.js";
export { unpackWorld } from "./archive/unpack.js";
