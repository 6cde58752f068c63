import { parseWorld, type World } from "@tartaria/adventure";
import { ARCHIVE_LIMITS } from "@tartaria/adventure/archive";
import { openWorld, type WorldPlace } from "@tartaria/adventure/node";
import { aboutFile, collect, streamFile } from "@tartaria/terminal/files";
import { PLUGGED } from "../bots/plugged.js";

/** The most megabytes that a save or a map may have. */
export const FILE_LIMIT = 64;

/** The world in a folder or a zip, or else Tartaria. */
export async function loadWorld(name: string | undefined): Promise<World> {
  if (name === undefined) return (await import("@tartaria/adventure/tartaria")).loadTartaria();
  return withWorld(name, async (place) =>
    parseWorld(await openWorld(place), PLUGGED.adventure.extensions),
  );
}

/** Does some work on the world that an argument names, and names it in any error. `-` is a zip on stdin. */
export function withWorld<Value>(
  name: string,
  work: (place: WorldPlace) => Promise<Value>,
): Promise<Value> {
  return aboutFile(name, async () =>
    work(name === "-" ? await collect(streamFile(name), ARCHIVE_LIMITS.bytes / 2 ** 20) : name),
  );
}
