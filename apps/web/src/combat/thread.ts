import { Thread } from "@tartaria/element-kit/thread";
import type { Jobs } from "./worker.js";

/** Works out the bots' moves, reviews, the odds and simulations. */
export const thread = new Thread<Jobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
