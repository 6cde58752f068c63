// The command's arena, where its bots think and its long jobs are done.
import type { Arena } from "@tartaria/arena";
import { isTartariaError, TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { relayStderr } from "@tartaria/terminal/relay-stderr";
import { JOBS } from "../jobs.js";
import type { GuestFlags } from "./flags.js";
import { readPrograms } from "./names.js";

/** The flags that set an arena up. */
export interface ArenaFlags extends GuestFlags {
  readonly workers?: number;
}

/** An arena that has the command's jobs. */
export type OwnArena = Arena<typeof JOBS>;

/** An arena with the flags' plugins and programs. Its idle threads do not keep the command from ending. */
export async function openArena(
  io: Io,
  flags: ArenaFlags,
  signal?: AbortSignal,
): Promise<OwnArena> {
  const { plugin: modules, workers, moveTime, startTime } = flags;
  const { Arena } = await import("@tartaria/arena");
  return new Arena({
    modules,
    workers,
    moveTime,
    startTime,
    signal,
    programs: Object.fromEntries(readPrograms(flags)),
    // The build puts the bundle of worker.ts beside this one.
    worker: new URL("jobs.js", import.meta.url),
    jobs: JOBS,
    onStderr: relayStderr(io),
    onFault: (name, { summary: { en, es } }) =>
      io.warn({ en: `${name} failed: ${en}`, es: `${name} ha fallado: ${es}` }),
  });
}

/** Lends an arena to some work. A signal stops it at once, and no process outlives it. */
export function withArena<Value>(
  io: Io,
  flags: ArenaFlags,
  work: (arena: OwnArena) => Promise<Value>,
): Promise<Value> {
  return io.signals.guard(async () => {
    const arena = await openArena(io, flags, io.signals.signal);
    try {
      return await work(arena);
    } catch (error) {
      if (!isTartariaError(error) || error.code !== "program-missing") throw error;
      const { en, es } = error.summary;
      throw new TartariaError(error.code, { en: `--program ${en}`, es: `--program ${es}` });
    } finally {
      await arena.close();
    }
  });
}
