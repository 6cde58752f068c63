import { parseWorld, type World } from "@tartaria/adventure";
import { ARCHIVE_LIMITS } from "@tartaria/adventure/archive";
import { openWorld, type WorldPlace } from "@tartaria/adventure/node";
import { aboutFile, collect, streamFile } from "@tartaria/terminal/files";
import { loadGame, type PluginFlags } from "../games.js";

/** The most megabytes that a save or a map may have. */
export const FILE_LIMIT = 64;

/** The flags that say which world to play. */
export interface WorldFlags extends PluginFlags {
  readonly world?: string;
}

/** The world in a folder or a zip, or else Tartaria. */
export async function loadWorld({ world, plugin }: WorldFlags): Promise<World> {
  const { extensions } = await loadGame("adventure", { plugin });
  if (world === undefined) return (await import("@tartaria/adventure/tartaria")).loadTartaria();
  return withWorld(world, async (place) => parseWorld(await openWorld(place), extensions));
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
