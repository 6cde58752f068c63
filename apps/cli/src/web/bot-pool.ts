import { availableParallelism } from "node:os";
import type * as combat from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import type * as domino from "@tartaria/domino";
import { Thread } from "../bots/thread.js";

const SLOW_BOTS = ["sampler", "expert"];

/** Threads that take jobs in the order that they came. A table has one job at a time, so tables take turns. */
class Lane {
  /** Holds the number of jobs that wait, in memory that the threads share. */
  readonly queueLength = new Int32Array(new SharedArrayBuffer(4));
  private readonly idle: Thread[];
  private readonly all: readonly Thread[];
  private readonly waiting: ((thread: Thread) => void)[] = [];

  constructor(size: number) {
    this.all = Array.from({ length: size }, () => new Thread({ inBackground: true }));
    this.idle = [...this.all];
  }

  /** Does some work on the next free thread. */
  async run<Result>(
    work: (thread: Thread) => Promise<{ readonly result: Result }>,
  ): Promise<Result> {
    const thread =
      this.idle.pop() ??
      (await new Promise<Thread>((take) =>
        Atomics.store(this.queueLength, 0, this.waiting.push(take)),
      ));
    try {
      return (await work(thread)).result;
    } finally {
      const next = this.waiting.shift();
      Atomics.store(this.queueLength, 0, this.waiting.length);
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((thread) => thread.close()));
  }
}

/** Where a server's bots think. Those that search have threads of their own, so the rest never wait for them. */
export class BotPool {
  private readonly quick = new Lane(1);
  private readonly slow = new Lane(Math.max(1, availableParallelism() - 1));

  readonly domino = (bot: string, turn: Turn<domino.Match>): Promise<domino.Action> => {
    const lane = this.laneOf(bot);
    return lane.run((thread) => thread.call("domino table bot", bot, turn, lane.queueLength));
  };

  readonly combat = (bot: string, turn: Turn<combat.Match>): Promise<combat.Action> => {
    const lane = this.laneOf(bot);
    return lane.run((thread) => thread.call("combat table bot", bot, turn, lane.queueLength));
  };

  async stop(): Promise<void> {
    await Promise.all([this.quick.stop(), this.slow.stop()]);
  }

  private laneOf(bot: string): Lane {
    return SLOW_BOTS.includes(bot) ? this.slow : this.quick;
  }
}
