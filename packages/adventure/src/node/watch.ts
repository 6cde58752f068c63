import { isTartariaError, type TartariaError } from "@tartaria/core";
import { type ChokidarOptions, watch } from "chokidar";
import { type Bundle, type BundleOptions, bundleSource } from "./bundle.js";
import { mainFileOf, openSource } from "./open.js";

/** A world as its files stand: its bundle, or the reason why it cannot be played. */
export type WorldVersion =
  | { readonly bundle: Bundle; readonly error?: undefined }
  | { readonly bundle?: undefined; readonly error: TartariaError };

/** How to watch a world. */
export interface WatchOptions extends BundleOptions {
  /** Ends the watching. */
  readonly signal?: AbortSignal;
}

const WATCHING: ChokidarOptions = {
  // The system's own watchers hear nothing on many shared drives.
  backend: "polling",
  awaitWriteFinish: { stabilityThreshold: 150, pollInterval: 50 },
  ignoreInitial: true,
  depth: 0,
};

/**
 * Gives a world as it is, and again each time that a file which it names is saved, made or removed.
 * The changes that come while the loop's body runs make one version.
 */
export async function* watchWorld(
  place: string,
  options: WatchOptions = {},
): AsyncGenerator<WorldVersion, void> {
  const { signal } = options;
  let watched = new Set([mainFileOf(place)]);
  while (!signal?.aborted) {
    // A file that cannot be watched cannot be read either, and the version tells of that.
    const watcher = watch([...watched], WATCHING).on("error", () => undefined);
    let wake = (): void => undefined;
    const changed = new Promise<void>((resolve) => {
      wake = resolve;
    });
    watcher.once("all", () => wake());
    signal?.addEventListener("abort", wake);
    try {
      await new Promise<void>((resolve) => watcher.once("ready", resolve));
      const asked = new Set([mainFileOf(place)]);
      const version = await readVersion(place, options, asked);
      // A file that was read before it was watched may have changed unseen, so it is read again.
      if ([...asked].every((file) => watched.has(file))) {
        yield version;
        await changed;
      }
      watched = asked;
    } finally {
      signal?.removeEventListener("abort", wake);
      await watcher.close();
    }
  }
}

async function readVersion(
  place: string,
  options: BundleOptions,
  asked: Set<string>,
): Promise<WorldVersion> {
  try {
    return { bundle: bundleSource(await openSource(place, asked), options) };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    return { error };
  }
}
