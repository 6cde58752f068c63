/**
 * What runs in an arena's worker threads. A program needs it only to give them jobs of its own, or if
 * it is bundled.
 *
 * @module @tartaria/arena/worker
 */
import { type GameDefinition, isTartariaError } from "@tartaria/core";
import { doJob, type Jobs } from "./jobs.js";
import { type Extendable, findGame, type GameList } from "./plugins.js";
import type { Answer, Task } from "./pool.js";

/**
 * Makes the export `worker` of a module that the option `worker` of an arena names.
 *
 * @param builtIn - The games that it knows besides those of the arena's `modules`.
 * @param jobs - The same that the arena is given.
 */
export function createWorker(
  builtIn?: GameList<Extendable>,
  jobs?: Jobs,
): (task: never) => Promise<unknown> {
  const games = new Map<string, Promise<GameDefinition>>();
  return async ({ game: name, modules, request }: Task): Promise<Answer> => {
    try {
      const game = games.get(name) ?? findGame(name, modules, builtIn);
      games.set(name, game);
      return { result: await doJob(await game, jobs, request) };
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      return { failure: { code: error.code, summary: error.summary, problems: error.problems } };
    }
  };
}

/** The worker of an arena that names none. */
export const worker: ReturnType<typeof createWorker> = /* @__PURE__ */ createWorker();
