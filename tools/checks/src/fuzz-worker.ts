import { parentPort, workerData } from "node:worker_threads";
import { runCase } from "./fuzz/case.js";
import type { Job, Report } from "./fuzz/supervise.js";
import { makeTarget } from "./fuzz/targets.js";

const { name, seed, count, current }: Job = workerData;
const target = makeTarget(name);
const report: Report = { outcomes: {}, failures: [], slowest: { number: 0, milliseconds: 0 } };
const places = new Set<string | undefined>();

for (let number = 0; number < count; number++) {
  Atomics.store(current, 0, number);
  const began = performance.now();
  const verdict = await runCase(target, seed, number);
  const milliseconds = performance.now() - began;
  if (milliseconds > report.slowest.milliseconds) report.slowest = { number, milliseconds };
  const outcome = "outcome" in verdict ? verdict.outcome : "CRASHED";
  report.outcomes[outcome] = (report.outcomes[outcome] ?? 0) + 1;
  if (!("crash" in verdict)) continue;
  // Crashes at one place in the code are one fault.
  const place = verdict.crash
    .match(/^ +at .*/gm)
    ?.slice(0, 3)
    .join();
  if (!places.has(place)) report.failures.push({ number, fault: verdict.crash });
  places.add(place);
}
parentPort?.postMessage(report);
