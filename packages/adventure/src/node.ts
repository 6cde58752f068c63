/**
 * Worlds on a disk: starting one, opening its folder or its zip, watching it, and publishing it.
 * What writes a page needs `player`, which says where `@tartaria/adventure-player` is.
 *
 * ```js
 * import { createWorld, writeSite, writeZip } from "@tartaria/adventure/node";
 *
 * await createWorld("my-world");
 * await writeZip("my-world", "my-world.zip");
 * await writeSite("my-world", "public", { player: import.meta.resolve("@tartaria/adventure-player") });
 * ```
 *
 * @module @tartaria/adventure/node
 */
export { type Bundle, type BundleOptions, bundleWorld, writeZip } from "./node/bundle.js";
export { createWorld, exportTartaria } from "./node/new.js";
export { openWorld, type WorldPlace } from "./node/open.js";
export type { PageOptions } from "./node/page.js";
export { createPreview, type PreviewListener, type PreviewOptions } from "./node/preview.js";
export { type SiteOptions, type WrittenSite, writeSite } from "./node/site.js";
export { type WatchOptions, type WorldVersion, watchWorld } from "./node/watch.js";
