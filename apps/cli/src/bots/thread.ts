import { Worker } from "node:worker_threads";
import { TartariaError } from "@tartaria/core";
import { interrupted } from "@tartaria/terminal/stops";
import type { Job, JobName } from "../jobs.js";
import { PLUGGED } from "./plugged.js";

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

/** A worker thread, started by its first job. Long work goes there, so that this one stays free to hear Ctrl-C. */
export class Thread {
  private worker: Worker | undefined;
  private takeAnswer: (answer: Answer) => void = () => {};
  private readonly inBackground: boolean;
  private isClosed = false;

  /** A thread in the background does not keep the process from ending. */
  constructor({ inBackground = false } = {}) {
    this.inBackground = inBackground;
  }

  /** Does a job. Rejects with the foreseen error that it throws, or `worker-failed` if the thread dies. */
  async call<Name extends JobName>(
    job: Name,
    ...args: Parameters<Job<Name>>
  ): Promise<Timed<Awaited<ReturnType<Job<Name>>>>> {
    if (this.isClosed) throw interrupted();
    const answer = await new Promise<Answer>((resolve) => {
      this.worker ??= this.startWorker();
      if (this.inBackground) this.worker.unref();
      this.takeAnswer = resolve;
      this.worker.postMessage({ job, args } satisfies Request);
    });
    if ("result" in answer) return answer as Timed<Awaited<ReturnType<Job<Name>>>>;
    const { code, summary, problems } = answer.failure;
    throw new TartariaError(code, summary, problems);
  }

  /** Ends the thread, even in mid-job. */
  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  /** Ends the thread for good: a later job rejects with `interrupted`, and does not start it again. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private startWorker(): Worker {
    let cause: unknown;
    // The build puts the worker's bundle beside this one.
    return new Worker(new URL("worker.js", import.meta.url), { workerData: PLUGGED.files })
      .on("message", (answer: Answer) => this.takeAnswer(answer))
      .on("error", (error) => {
        cause = error;
      })
      .on("exit", (code) => {
        this.worker = undefined;
        this.takeAnswer({ failure: workerFailure(cause ?? `exit code ${code}`) });
      });
  }
}

function workerFailure(cause: unknown): TartariaError {
  if (Object(cause).code === "ERR_WORKER_OUT_OF_MEMORY") {
    return new TartariaError("worker-failed", {
      en: "A worker thread ran out of memory. Try smaller rules, or raise Node's limit with NODE_OPTIONS=--max-old-space-size=4096.",
      es: "Un hilo de trabajo se quedó sin memoria. Prueba unas reglas más pequeñas, o sube el límite de Node con NODE_OPTIONS=--max-old-space-size=4096.",
    });
  }
  return new TartariaError("worker-failed", {
    en: `A worker thread stopped unexpectedly (${String(cause)}).`,
    es: `Un hilo de trabajo se detuvo de forma inesperada (${String(cause)}).`,
  });
}

/** Lends a thread to some work, and ends it afterwards. */
export async function withThread<Value>(work: (thread: Thread) => Promise<Value>): Promise<Value> {
  const thread = new Thread();
  try {
    return await work(thread);
  } finally {
    await thread.close();
  }
}
