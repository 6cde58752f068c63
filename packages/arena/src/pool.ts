import { fieldsOf, TartariaError } from "@tartaria/core";
import type { Piscina } from "piscina";
import type { Request } from "./jobs.js";

/** What a worker is sent. */
export interface Task {
  readonly game: string;
  readonly modules: readonly string[];
  readonly request: Request;
}

/** What it answers. An error loses its class between threads, so a foreseen one comes in parts. */
export type Answer =
  | { readonly result: unknown }
  | { readonly failure: Pick<TartariaError, "code" | "summary" | "problems"> };

/** Worker threads that take tasks in the order that they came. Each starts when it is first needed, and stays. */
export class Pool {
  /** Holds the number of tasks that wait for a thread, in memory that the threads share. */
  readonly queueLength = new Int32Array(new SharedArrayBuffer(4));
  /** Once it has been stopped, this resolves when its threads are gone. */
  closed: Promise<void> | undefined;
  private readonly filename: string;
  private readonly size: number;
  private readonly stopped: AbortSignal;
  private threads: Promise<Piscina<Task, Answer>> | undefined;
  private unanswered = 0;
  /** Why its threads could not start, if they could not. */
  private failure: unknown;

  /** @param stopped - Ends the threads, even in mid-task. */
  constructor(filename: string, size: number, stopped: AbortSignal) {
    this.filename = filename;
    this.size = size;
    this.stopped = stopped;
    stopped.addEventListener("abort", () => {
      // A thread that fails as it is ended has nothing left to spoil.
      this.closed = this.threads?.then((threads) => threads.destroy()).catch(() => {});
    });
  }

  /** Does a task. Rejects with the foreseen error that it throws, or with `worker-failed`. */
  async run(task: Task): Promise<unknown> {
    this.stopped.throwIfAborted();
    this.threads ??= this.start();
    this.count(1);
    const answer = await this.threads
      .then((threads) => threads.run(task))
      .catch((error: unknown) =>
        Promise.reject(this.stopped.reason ?? workerFailure(this.failure ?? error)),
      )
      .finally(() => this.count(-1));
    if ("result" in answer) return answer.result;
    const { code, summary, problems } = answer.failure;
    throw new TartariaError(code, summary, problems);
  }

  private count(change: number): void {
    this.unanswered += change;
    Atomics.store(this.queueLength, 0, Math.max(0, this.unanswered - this.size));
  }

  private async start(): Promise<Piscina<Task, Answer>> {
    const { Piscina } = await import("piscina");
    this.failure = undefined;
    const threads = new Piscina<Task, Answer>({
      filename: this.filename,
      name: "worker",
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: Number.POSITIVE_INFINITY,
      stricterFIFO: true,
      recordTiming: false,
      // Otherwise an idle thread blocks, and a plugin's timers and sockets with it.
      atomics: "disabled",
    });
    // A thread that dies is replaced, unless it never started. Then the tasks that wait must not wait for ever.
    return threads.on("error", (error: unknown) => {
      if (threads.threads.length > 0) return;
      this.threads = undefined;
      this.failure = error;
      threads.destroy().catch(() => {});
    });
  }
}

function workerFailure(cause: unknown): TartariaError {
  if (fieldsOf(cause).code === "ERR_WORKER_OUT_OF_MEMORY") {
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
