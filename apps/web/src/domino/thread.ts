import { Thread } from "@tartaria/element-kit/thread";
import type { Jobs } from "./worker.js";

/** A worker for bots, hints, a review or puzzles. */
export function createThread(): Thread<Jobs> {
  return new Thread(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}

/** Works out the bots' moves, and hints. */
export const thread = createThread();
