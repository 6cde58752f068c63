import { availableParallelism } from "node:os";
import { type GameRange, mergeTallies } from "@tartaria/core";
import type { Io } from "./io.js";
import { Progress } from "./progress.js";
import { Thread, type Timed } from "./thread.js";

/** The flags of a long run. */
export interface RunOptions {
  readonly n: number;
  readonly workers?: number;
  readonly seed?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

// Long enough to dwarf a message, and short enough for the threads to finish together.
const BATCH_SECONDS = 0.1;
const MOST_GROWTH = 8;

/**
 * Shares games out among threads, and adds their tallies to an empty one as they come. Rejects
 * with `interrupted` on Ctrl-C.
 */
export async function runInThreads<Tally extends object>(
  io: Io,
  { n, workers = availableParallelism() }: RunOptions,
  empty: Tally,
  run: (thread: Thread, games: GameRange) => Promise<Timed<Tally>>,
): Promise<Timed<Tally>> {
  const progress = new Progress(io, n);
  const threads = Array.from({ length: Math.min(workers, Math.ceil(n / 2)) }, () => new Thread());
  let tally = empty;
  let next = 0;
  const keepBusy = async (thread: Thread): Promise<void> => {
    for (let size = 1; next < n; ) {
      const from = next;
      // Even, so that the two hands of a duplicate deal stay together.
      const count = 2 * Math.ceil(Math.min(size, (n - from) / threads.length) / 2);
      const to = Math.min(n, from + count);
      next = to;
      const { result, seconds } = await run(thread, [from, to]);
      tally = mergeTallies(tally, result);
      progress.advance(to - from);
      size = count * Math.min(MOST_GROWTH, BATCH_SECONDS / seconds);
    }
  };
  try {
    await io.input.interruptibly(Promise.all(threads.map(keepBusy)));
    return { result: tally, seconds: progress.seconds };
  } finally {
    progress.finish();
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
