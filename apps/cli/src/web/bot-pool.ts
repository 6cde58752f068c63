import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import type { BotTurn } from "@tartaria/app-kit";
import type * as combat from "@tartaria/combat";
import type { BotName as CombatBot } from "@tartaria/combat/bots";
import type { Turn, TurnGame } from "@tartaria/core";
import type * as domino from "@tartaria/domino";
import type { BotName as DominoBot } from "@tartaria/domino/bots";
import { Thread } from "../io/thread.js";

/** A bot that thinks for longer is cut off, and a quick one moves in its place. */
const LONGEST_THOUGHT_MS = 5000;
/** So does one that would wait longer for a thread, so that a few heavy tables cannot hold up the rest. */
const LONGEST_QUEUE_MS = 1000;
const SLOW_BOTS = ["sampler", "expert"];

/** Threads that take jobs in the order that they came. */
class Lane {
  private readonly idle: Thread[];
  private readonly all: readonly Thread[];
  private readonly waiting = new Set<(thread: Thread) => void>();
  private readonly longestWaitMs: number;

  constructor(size: number, longestWaitMs: number) {
    this.longestWaitMs = longestWaitMs;
    this.all = Array.from({ length: size }, () => new Thread({ inBackground: true }));
    this.idle = [...this.all];
  }

  /** Does some work on the next free thread. Resolves to undefined if it takes too long to start or to end. */
  async run<Result>(work: (thread: Thread) => Promise<Result>): Promise<Result | undefined> {
    const thread = this.idle.pop() ?? (await this.nextFree());
    if (!thread) return undefined;
    let timer: NodeJS.Timeout | undefined;
    const cutOff = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), LONGEST_THOUGHT_MS).unref();
    });
    try {
      const result = await Promise.race([work(thread), cutOff]);
      if (result === undefined) await thread.stop();
      return result;
    } finally {
      clearTimeout(timer);
      const [next] = this.waiting;
      if (next && this.waiting.delete(next)) next(thread);
      else this.idle.push(thread);
    }
  }

  async stop(): Promise<void> {
    this.waiting.clear();
    await Promise.all(this.all.map((thread) => thread.stop()));
  }

  private nextFree(): Promise<Thread | undefined> {
    return new Promise((resolve) => {
      const take = (thread: Thread): void => {
        clearTimeout(timer);
        resolve(thread);
      };
      const timer = setTimeout(() => {
        this.waiting.delete(take);
        resolve(undefined);
      }, this.longestWaitMs).unref();
      this.waiting.add(take);
    });
  }
}

/** Where a server's bots think. Those that search have threads of their own, so the rest never wait for them. */
export class BotPool {
  private readonly quick = new Lane(1, LONGEST_THOUGHT_MS);
  private readonly slow = new Lane(Math.max(1, availableParallelism() - 1), LONGEST_QUEUE_MS);

  readonly domino = (bot: string, turn: Turn<domino.Match>): Promise<domino.Action> =>
    this.think(bot, "blocker", (thread, name) =>
      thread.call("domino bot", botTurn(name as DominoBot, turn)),
    );

  readonly combat = (bot: string, turn: Turn<combat.Match>): Promise<combat.Action> =>
    this.think(bot, "random", (thread, name) =>
      thread.call("combat bot", botTurn(name as CombatBot, turn)),
    );

  async stop(): Promise<void> {
    await Promise.all([this.quick.stop(), this.slow.stop()]);
  }

  private async think<Action>(
    bot: string,
    quickBot: string,
    ask: (thread: Thread, bot: string) => Promise<{ readonly result: Action }>,
  ): Promise<Action> {
    const lane = SLOW_BOTS.includes(bot) ? this.slow : this.quick;
    const answer =
      (await lane.run((thread) => ask(thread, bot))) ??
      (await this.quick.run((thread) => ask(thread, quickBot)));
    if (!answer) throw new Error(`Neither ${bot} nor ${quickBot} moved in time`);
    return answer.result;
  }
}

// Each move has a seed of its own, since the match's is a secret that no bot is given.
function botTurn<Match extends TurnGame, Name extends string>(
  bot: Name,
  turn: Turn<Match>,
): BotTurn<Match, Name> {
  return { matchId: Math.random(), seed: randomUUID(), bot, turn };
}
