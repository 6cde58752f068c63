import { isTartariaError } from "@tartaria/core";
import { expose } from "comlink";

/** In a worker, offers functions to a `Thread`. A coded error crosses as plain data, to be made again. */
export function offerJobs(jobs: Readonly<Record<string, (...args: never[]) => unknown>>): void {
  const guarded = Object.entries(jobs).map(([name, job]) => [
    name,
    (...args: never[]): unknown => {
      try {
        return job(...args);
      } catch (error) {
        if (!isTartariaError(error)) throw error;
        throw { code: error.code, summary: error.summary, problems: error.problems };
      }
    },
  ]);
  expose(Object.fromEntries(guarded));
}
