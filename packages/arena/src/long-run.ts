// A long run is played in batches, at several tables at once. The batches are counted in order, so
// the result is the same however many tables there are.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { GameRange } from "@tartaria/core";

/** How a long run is divided, and who hears of it. */
export interface BatchOptions<Result> {
  /** How many games to play. */
  readonly games: number;
  /** Makes the batches the same in every run, so that `onBatch` stops each at the same game. */
  readonly fixedBatches?: boolean;
  /** Is given each batch's result in order, and its number of games. The run waits for it, and ends if it returns true. */
  readonly onBatch: (result: Result, games: number) => unknown;
}

/** How far a long run went. */
export interface Run {
  /** How many games were counted. They are those of a shorter run from the same seed. */
  readonly played: number;
  /** How long it took. */
  readonly seconds: number;
  /** Present if the signal cut it short. */
  readonly interrupted?: true;
}

// Long enough to dwarf a message, and short enough for the tables to finish together.
const BATCH_MS = 100;
const MOST_GROWTH = 8;
// Fixed batches each add this share to the run.
const FIXED_GROWTH = 0.01;

/** Shares games out among tables. If the signal aborts before any has been counted, it rejects with the reason. */
export async function playInBatches<Result>(
  tables: readonly ((games: GameRange) => Promise<Result>)[],
  { games, fixedBatches, onBatch }: BatchOptions<Result>,
  signal: AbortSignal,
): Promise<Run> {
  const started = performance.now();
  /** The batches that have come in ahead of an earlier one, by their first game. */
  const waiting = new Map<number, { readonly size: number; readonly result: Result }>();
  let [played, next, isOver] = [0, 0, false];
  let counting = Promise.resolve();
  const countWaiting = async (): Promise<void> => {
    for (let batch = waiting.get(played); batch && !isOver; batch = waiting.get(played)) {
      waiting.delete(played);
      played += batch.size;
      if ((await onBatch(batch.result, batch.size)) === true) isOver = true;
    }
  };
  const keepBusy = async (play: (games: GameRange) => Promise<Result>): Promise<void> => {
    for (let wanted = 1; next < games && !isOver; ) {
      signal.throwIfAborted();
      const from = next;
      const share = fixedBatches
        ? from * FIXED_GROWTH
        : Math.min(wanted, (games - from) / tables.length);
      // Even, so that the two games of a duplicate deal stay together.
      const size = Math.min(games - from, Math.max(2, 2 * Math.ceil(share / 2)));
      next += size;
      const asked = performance.now();
      waiting.set(from, { size, result: await play([from, from + size]) });
      wanted = size * Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - asked));
      counting = counting.then(countWaiting);
      await counting;
      // A table in this thread may never wait, and then no signal would be heard.
      await nextTurn();
    }
  };
  const seconds = (): number => (performance.now() - started) / 1000;
  try {
    await Promise.all(tables.map(keepBusy));
    return { played, seconds: seconds() };
  } catch (error) {
    if (!signal.aborted || error !== signal.reason || played === 0) throw error;
    return { played, seconds: seconds(), interrupted: true };
  } finally {
    isOver = true;
  }
}
