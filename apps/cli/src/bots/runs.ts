// A run with a program is played in the main thread, which owns its processes. Any other goes to workers.
import type { GameRange } from "@tartaria/core";
import { hasCode } from "@tartaria/terminal/stops";
import { type BotRun, playWith, type RunName, type TallyOf } from "./local-runs.js";
import type { AnyBot } from "./plugged.js";
import { PROGRAMS } from "./roll.js";
import { seatBot } from "./seating.js";
import type { Thread, Timed } from "./thread.js";

/** A run that is ready to be shared out among threads. */
export interface PreparedRun<Tally> {
  /** The tally of no games. */
  readonly empty: Tally;
  readonly play: (thread: Thread, games: GameRange) => Promise<Timed<Tally>>;
}

/**
 * Checks a run, and throws as its engine does.
 *
 * @param onForfeit - Hears of each game that a program forfeits, by its place among the bots.
 */
export async function prepareRun<Name extends RunName>(
  run: BotRun<Name>,
  onForfeit: (bot: number) => void = () => {},
): Promise<PreparedRun<TallyOf<Name>>> {
  const idle = run.bots.map((): AnyBot => () => undefined);
  const empty = await playWith(run, { bots: idle, waits: false }, [0, 0]);
  if (!run.bots.some(({ name }) => PROGRAMS.has(name))) {
    const play = (thread: Thread, games: GameRange): Promise<Timed<unknown>> =>
      thread.call("bots run", run as BotRun, games);
    return { empty, play } as PreparedRun<TallyOf<Name>>;
  }
  // Each thread stands for one table, which keeps its processes from batch to batch.
  const tables = new Map<Thread, AnyBot[]>();
  const seat = (thread: Thread): AnyBot[] =>
    run.bots.map((named, place) => {
      const bot = seatBot(named, thread);
      if (!PROGRAMS.has(named.name)) return bot;
      return (...turn) =>
        (bot(...turn) as Promise<unknown>).catch((error: unknown) => {
          if (hasCode(error, "forfeit")) onForfeit(place);
          throw error;
        });
    });
  const play = async (thread: Thread, games: GameRange): Promise<Timed<TallyOf<Name>>> => {
    const bots = tables.get(thread) ?? seat(thread);
    tables.set(thread, bots);
    const started = performance.now();
    const result = await playWith(run, { bots, waits: true }, games);
    return { result, seconds: (performance.now() - started) / 1000 };
  };
  return { empty, play };
}
