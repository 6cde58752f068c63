// What the arena's threads run.
import { createWorker } from "@tartaria/arena/worker";
import { BUILT_IN } from "./games.js";
import { JOBS } from "./jobs.js";

/** Does the arena's tasks, with the command's games and jobs. */
export const worker: ReturnType<typeof createWorker> = createWorker(BUILT_IN, JOBS);
