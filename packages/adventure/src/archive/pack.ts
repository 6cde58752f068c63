import { type Zippable, zipSync } from "fflate/browser";
import { checkFileSizes, checkZipSize } from "./limits.js";
import type { FileBytes } from "./paths.js";
import { checkPath } from "./unpack.js";

/**
 * Zips a world's files. The same files always give the same bytes, since it stores no dates. Throws
 * `too-large` or `invalid-archive` for a size or a path that {@link unpackWorld} would refuse.
 */
export function packWorld(files: FileBytes): Uint8Array {
  checkFileSizes([...files.values()].map(({ length }) => length));
  const entries = [...files]
    .map(([path, bytes]) => [checkPath(path), bytes] as const)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  // A PNG is compressed already.
  const zippable: Zippable = Object.fromEntries(
    entries.map(([path, bytes]) => [path, [bytes, { level: /\.png$/i.test(path) ? 0 : 6 }]]),
  );
  // A zip has its dates in local time, so this one is the same in every time zone.
  const zip = zipSync(zippable, { mtime: "2000-01-01T12:00:00" });
  checkZipSize(zip);
  return zip;
}
