import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { TartariaError } from "@tartaria/core";
import type { Job, JobName } from "../jobs.js";

/** What a worker is asked. */
export interface Request {
  readonly job: JobName;
  readonly args: readonly unknown[];
}

/** A job's result, and the time that it took in its thread. */
export interface Timed<Result> {
  readonly result: Result;
  readonly seconds: number;
}

/** What a worker answers. An error loses its class between threads, so a foreseen one comes in parts. */
export type Answer =
  Timed<unknown> | { readonly failure: Pick<TartariaError, "code" | "summary" | "problems"> };

/** A worker thread. Long work goes there, so that this one stays free to hear Ctrl-C. */
export class Thread {
  // The build puts the worker's bundle beside this one.
  private readonly worker = new Worker(new URL("worker.js", import.meta.url));

  /** Does a job. Rejects with whatever it throws. */
  async call<Name extends JobName>(
    job: Name,
    ...args: Parameters<Job<Name>>
  ): Promise<Timed<ReturnType<Job<Name>>>> {
    this.worker.postMessage({ job, args } satisfies Request);
    const [answer] = (await once(this.worker, "message")) as [Answer];
    if ("result" in answer) return answer as Timed<ReturnType<Job<Name>>>;
    const { code, summary, problems } = answer.failure;
    throw new TartariaError(code, summary, problems);
  }

  /** Ends the thread, even in mid-job. */
  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Lends a thread to some work, and ends it afterwards. */
export async function withThread(work: (thread: Thread) => Promise<void>): Promise<void> {
  const thread = new Thread();
  try {
    await work(thread);
  } finally {
    await thread.stop();
  }
}
