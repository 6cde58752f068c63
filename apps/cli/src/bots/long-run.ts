import { availableParallelism } from "node:os";
import { type GameRange, mergeTallies } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { Progress } from "@tartaria/terminal/progress";
import { hasCode } from "@tartaria/terminal/stops";
import { Thread, type Timed } from "./thread.js";

/** The flags of a long run. */
export interface RunOptions {
  readonly n: number;
  readonly workers?: number;
  readonly seed?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

/** The tally of a long run. */
export interface Counted<Tally> extends Timed<Tally> {
  /** Present if Ctrl-C cut it short. It is then the tally of a shorter run from the same seed. */
  readonly interrupted?: true;
}

/** How a run that is a part of a longer job differs. */
interface PartOptions {
  /** Which part it is. A part is played whole or not at all. */
  readonly label?: string;
}

/** Says whether a run has gone far enough, and how it stands. */
export type Judge<Tally> = (tally: Tally) => {
  readonly isDecided: boolean;
  readonly status: string;
};

// Long enough to dwarf a message, and short enough for the threads to finish together.
const BATCH_SECONDS = 0.1;
const MOST_GROWTH = 8;
// A judged run is looked at whenever it has grown by this share.
const JUDGED_GROWTH = 0.01;

/**
 * Shares games out among threads, and adds their tallies to an empty one in order. On Ctrl-C it resolves
 * to the games counted so far, and says so. It rejects with `interrupted` if there are none, or the run is a part.
 *
 * @param judge - Can stop the run early. It is asked after the same games, however many threads there are.
 */
export async function runInThreads<Tally extends object>(
  io: Io,
  { n, workers = availableParallelism(), label }: RunOptions & PartOptions,
  empty: Tally,
  run: (thread: Thread, games: GameRange) => Promise<Timed<Tally>>,
  judge?: Judge<Tally>,
): Promise<Counted<Tally>> {
  const progress = new Progress(io, n, label);
  const threads = Array.from({ length: Math.min(workers, Math.ceil(n / 2)) }, () => new Thread());
  /** The batches that have come in ahead of an earlier one, by their first game. */
  const waiting = new Map<number, { readonly to: number; readonly result: Tally }>();
  let tally = empty;
  let [counted, next, isOver] = [0, 0, false];
  const countWaiting = (): void => {
    for (let batch = waiting.get(counted); batch && !isOver; batch = waiting.get(counted)) {
      waiting.delete(counted);
      tally = mergeTallies(tally, batch.result);
      counted = batch.to;
      const judged = judge?.(tally);
      isOver = judged?.isDecided ?? false;
      progress.status = judged?.status;
    }
  };
  const keepBusy = async (thread: Thread): Promise<void> => {
    for (let size = 1; next < n && !isOver; ) {
      const from = next;
      const wanted = judge ? from * JUDGED_GROWTH : Math.min(size, (n - from) / threads.length);
      // Even, so that the two hands of a duplicate deal stay together.
      const count = Math.max(2, 2 * Math.ceil(wanted / 2));
      const to = Math.min(n, from + count);
      next = to;
      const { result, seconds } = await run(thread, [from, to]);
      waiting.set(from, { to, result });
      countWaiting();
      progress.advance(to - from);
      size = count * Math.min(MOST_GROWTH, BATCH_SECONDS / seconds);
    }
  };
  const busy = threads.map(keepBusy);
  try {
    await io.signals.interruptibly(Promise.all(busy));
    return { result: tally, seconds: progress.seconds };
  } catch (error) {
    if (!hasCode(error, "interrupted") || counted === 0 || label) throw error;
    progress.erase();
    io.note({
      en: `Stopped after ${counted} of ${n}. The results are of those.`,
      es: `Detenido tras ${counted} de ${n}. Los resultados son de esa parte.`,
    });
    return { result: tally, seconds: progress.seconds, interrupted: true };
  } finally {
    isOver = true;
    progress.finish();
    // Guarded, since npm passes on a Ctrl-C that this process has heard already.
    await io.signals.guard(() => Promise.all(threads.map((thread) => thread.close())));
  }
}
