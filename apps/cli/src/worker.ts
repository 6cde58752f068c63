// The entry point of a worker thread. It does one job at a time, and answers each.

import { parentPort, workerData } from "node:worker_threads";
import { isTartariaError } from "@tartaria/core";
import { loadPlugins, PLUGGED } from "./bots/plugged.js";
import type { Answer, Request } from "./bots/thread.js";
import { JOBS } from "./jobs.js";

const plugins: readonly string[] = workerData;

parentPort?.on("message", async ({ job, args }: Request) => {
  let answer: Answer;
  try {
    if (PLUGGED.files.length < plugins.length) await loadPlugins(plugins);
    const work = (await JOBS[job]()) as (...args: readonly unknown[]) => unknown;
    const started = performance.now();
    answer = { result: await work(...args), seconds: (performance.now() - started) / 1000 };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    answer = { failure: { code: error.code, summary: error.summary, problems: error.problems } };
  }
  parentPort?.postMessage(answer);
});
