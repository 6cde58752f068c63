// The entry point of a worker thread. It does one job at a time, and answers each.
import { parentPort } from "node:worker_threads";
import { isTartariaError } from "@tartaria/core";
import type { Answer, Request } from "./io/thread.js";
import { JOBS } from "./jobs.js";

parentPort?.on("message", async ({ job, args }: Request) => {
  let answer: Answer;
  try {
    const work = (await JOBS[job]()) as (...args: readonly unknown[]) => unknown;
    const started = performance.now();
    answer = { result: work(...args), seconds: (performance.now() - started) / 1000 };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    answer = { failure: { code: error.code, summary: error.summary, problems: error.problems } };
  }
  parentPort?.postMessage(answer);
});
