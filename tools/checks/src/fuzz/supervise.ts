import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ROOT } from "../places.js";

/** What a worker is to run. It writes the number of each case in `current` before it starts it. */
export interface Job {
  readonly name: string;
  readonly seed: string;
  readonly count: number;
  readonly current: Int32Array;
}

/** What came of a run. */
export interface Report {
  /** How many inputs were accepted, and how many got each error's code. */
  readonly outcomes: Record<string, number>;
  /** The first case of each different crash. */
  readonly failures: { readonly number: number; readonly fault: string }[];
  /** The longest that one input took. */
  slowest: { readonly number: number; readonly milliseconds: number };
}

const HANG_SECONDS = 20;
const HEAP_MEGABYTES = 512;

/** Runs cases in a thread, which is the only way to notice a hang or a full heap and name its case. */
export async function fuzz(name: string, seed: string, count: number): Promise<Report> {
  const job: Job = { name, seed, count, current: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(join(ROOT, "tools/checks/dist/fuzz-worker.js"), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES, stackSizeMb: 1 },
    execArgv: [],
  });
  let watch: NodeJS.Timeout | undefined;
  try {
    // The first of these settles it. A thread that has reported exits too, often in the same tick.
    return await new Promise<Report>((resolve, reject) => {
      worker.on("message", resolve);
      worker.on("error", reject);
      worker.on("exit", () => reject(new Error("It waits for something that never comes")));
      watch = watchForHang(job, () => reject(new Error(`It hung for ${HANG_SECONDS} s`)));
    });
  } catch (error) {
    const number = Atomics.load(job.current, 0);
    const failures = [{ number, fault: String(error) }];
    return { outcomes: {}, failures, slowest: { number, milliseconds: Number.NaN } };
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

/**
 * Calls back when one case has run too long. It counts the processor's time, so that a busy machine
 * is not taken for a hang.
 */
function watchForHang(job: Job, onHang: () => void): NodeJS.Timeout {
  let [seen, since] = [-1, process.cpuUsage()];
  return setInterval(() => {
    const number = Atomics.load(job.current, 0);
    if (number !== seen) [seen, since] = [number, process.cpuUsage()];
    else if (process.cpuUsage(since).user > 1e6 * HANG_SECONDS) onHang();
  }, 1000);
}
