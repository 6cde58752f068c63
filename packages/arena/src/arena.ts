import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import {
  type BotOf,
  findName,
  type GameDefinition,
  type GameRange,
  isTartariaError,
  mergeTallies,
  type SeatedMatch,
  TartariaError,
  type TurnGame,
} from "@tartaria/core";
import { badOption, checkBotName, checkOptions, countIn } from "@tartaria/core/engine";
import { doJob, type Jobs, loadBot, type NamedBot, type Request, type Thought } from "./jobs.js";
import { type BatchOptions, playInBatches, type Run } from "./long-run.js";
import { findGame } from "./plugins.js";
import { Pool } from "./pool.js";
import type { Fault } from "./programs/faults.js";
import { Program, type ProgramOptions } from "./programs/program.js";

/** Whose code an arena runs, and how. With no `modules` or `worker`, all is played in this thread. */
export interface ArenaOptions<Own extends Jobs = Jobs> extends ProgramOptions {
  /** Where the workers find their games and plugins: paths, or addresses as `import.meta.resolve` gives them. */
  readonly modules?: readonly string[];
  /** The bots that are shell commands, by name. Each hides any bot of a game's that has its name. */
  readonly programs?: Readonly<Record<string, string>>;
  /** How many games are played at once; by default one for each core. */
  readonly workers?: number;
  /** The address of a module that exports a `worker` from `createWorker`, for a program that is bundled or has `jobs`. */
  readonly worker?: URL;
  /** The functions that {@link Arena.call} and {@link Arena.run} can name. */
  readonly jobs?: Own;
}

/** A long run of a job that takes an input and a `Batch`. */
export interface RunOptions<Input, Result> extends BatchOptions<Result> {
  /** What the job is given before each batch. */
  readonly input: Input;
  /** The bots that play, by name. */
  readonly bots?: readonly string[];
  /** How many guesses a bot that searches makes, if it plays against a program. */
  readonly samples?: number;
}

/** How a long run went. */
export interface RunResult extends Run {
  /** How many games each of its `bots` lost by forfeit. */
  readonly forfeits: readonly number[];
}

/** A long run of a job that gives counts. */
export interface CountOptions<Input, Tally> extends Omit<RunOptions<Input, Tally>, "onBatch"> {
  /** Hears how many more games have been counted, and the sum so far. The run ends if it returns true. */
  readonly onProgress?: (games: number, tally: Tally) => unknown;
}

type ArgumentsOf<Job> = Job extends (game: never, ...args: infer Arguments) => unknown
  ? Arguments
  : never;
type ResultOf<Job> = Job extends (...args: never[]) => infer Result ? Awaited<Result> : never;

const LIMITS = ["workers", "moveTime", "startTime"] as const;
const OPTIONS = ["modules", "programs", "worker", "jobs", "signal", "onStderr", "onFault"];

/**
 * Runs bots wherever each belongs: in this thread, in a worker or as a process. Nothing starts until it is needed.
 *
 * @typeParam Own - The jobs of your own that its workers do.
 */
export class Arena<Own extends Jobs = Jobs> {
  /** Aborts when the `signal` that it was given does, or it is closed. */
  readonly signal: AbortSignal;
  private readonly jobs: Own | undefined;
  private readonly modules: readonly string[];
  private readonly workers: number;
  private readonly programs = new Map<string, Program>();
  private readonly closer = new AbortController();
  /** The threads of calls and runs; and at a server, those of bots that search and of those that do not. */
  private readonly pools: Record<"main" | "slow" | "quick", Pool> | undefined;

  /** Throws `invalid-option`. */
  constructor(options: ArenaOptions<Own> = {}) {
    checkOptions(options, [...OPTIONS, ...LIMITS]);
    for (const limit of LIMITS) checkCount(limit, options[limit] ?? 1);
    const { modules, worker, programs = {}, workers = availableParallelism() } = options;
    const signal = AbortSignal.any(options.signal ? [options.signal] : []);
    // Each process listens to it, and there may be hundreds.
    setMaxListeners(0, signal);
    for (const [name, command] of Object.entries(programs)) {
      if (typeof command !== "string" || command.trim() === "") {
        throw badOption(`programs.${name}`, { en: "a shell command", es: "una orden" }, command);
      }
      this.programs.set(name, new Program(name, command, { ...options, signal }));
    }
    this.jobs = options.jobs;
    this.modules = modules ?? [];
    this.workers = workers;
    this.signal = AbortSignal.any([signal, this.closer.signal]);
    if (!modules && !worker) return;
    const { href } = worker ?? new URL("../dist/worker.js", import.meta.url);
    const pool = (size: number): Pool => new Pool(href, size, this.signal);
    this.pools = { main: pool(workers), slow: pool(Math.max(1, workers - 1)), quick: pool(1) };
  }

  /** A game of its `modules`, as the workers have it. Rejects with `unknown-game` or `invalid-plugin`. */
  load(name: string): Promise<GameDefinition> {
    return findGame(name, this.modules);
  }

  /** The bot that a name means, in any case, with `bot` for the game's usual one. Throws `unknown-bot`. */
  findBot(game: GameDefinition, name: string): string {
    if (findName(name, ["bot"])) return game.usualBot;
    return checkBotName(name, [...this.programs.keys(), ...game.botCosts.keys()]);
  }

  /**
   * A bot for one match at a time, in any of its seats. One that may think for long does so in a worker.
   * A program's rejects with a {@link Fault} when it forfeits. Throws `unknown-bot`.
   */
  bot<Match extends SeatedMatch>(
    game: GameDefinition<Match>,
    name: string,
    { samples }: { readonly samples?: number } = {},
  ): BotOf<Match> {
    return this.seat(game, { name: this.findBot(game, name), samples }, this.signal);
  }

  /** The first thing that a program did wrong, if it has. */
  faultOf(name: string): Fault | undefined {
    return this.programs.get(name)?.firstFault;
  }

  /**
   * A game for a table server, whose bots think in workers. Those that search have threads of their own,
   * so the rest never wait for them, and they think less while other tables wait or the server hurries them.
   */
  host<Game extends GameDefinition>(game: Game): Game {
    const { pools } = this;
    const think: GameDefinition["think"] = (bot, turn, isHurried) => {
      const cost = game.botCosts.get(bot) ?? "slow";
      if (!pools || cost === "instant") return game.think(bot, turn, isHurried);
      const args = [bot, turn, pools[cost].queueLength, isHurried];
      return this.send(game, { job: "thinkAtTable", args }, pools[cost]);
    };
    return { ...game, think };
  }

  /** Does one of its `jobs` in a worker. Rejects with the `TartariaError` that it throws, or with `worker-failed`. */
  call<Name extends keyof Own & string>(
    game: GameDefinition,
    job: Name,
    ...args: ArgumentsOf<Own[Name]>
  ): Promise<ResultOf<Own[Name]>> {
    return this.send(game, { job, args }) as Promise<ResultOf<Own[Name]>>;
  }

  /**
   * Shares the games of a long run out among the workers. One with a program is played in this thread,
   * which owns its processes. If the signal aborts, it resolves to the games so far, or rejects if there are none.
   */
  async run<Name extends keyof Own & string>(
    game: GameDefinition,
    job: Name,
    options: RunOptions<ArgumentsOf<Own[Name]>[0], ResultOf<Own[Name]>>,
  ): Promise<RunResult> {
    const { input, samples, games } = options;
    checkCount("games", games);
    const names = (options.bots ?? []).map((name) => this.findBot(game, name));
    const forfeits = names.map(() => 0);
    const ended = new AbortController();
    const dismissed = AbortSignal.any([this.signal, ended.signal]);
    const inWorker = (games: GameRange): Promise<unknown> =>
      this.send(game, { job, args: [input], batch: { games, bots: names } });
    // Each table has processes of its own, and keeps them from batch to batch.
    const here = (): typeof inWorker => {
      const bots = names.map((name, place) =>
        onForfeit(this.seat(game, { name, samples }, dismissed), () => countIn(forfeits, place)),
      );
      return (games) => doJob(game, this.jobs, { job, args: [input, { games, bots }] });
    };
    const isShared = this.pools && !names.some((name) => this.programs.has(name));
    const tables = Array.from({ length: Math.min(this.workers, Math.ceil(games / 2)) }, () =>
      isShared ? inWorker : here(),
    );
    try {
      const run = await playInBatches(tables, options as BatchOptions<unknown>, this.signal);
      return { ...run, forfeits };
    } finally {
      ended.abort();
      await this.sweep();
    }
  }

  /** Like {@link run}, and adds the batches' counts up, as `mergeTallies` does. */
  async count<Name extends keyof Own & string>(
    game: GameDefinition,
    job: Name,
    { onProgress, ...options }: CountOptions<ArgumentsOf<Own[Name]>[0], ResultOf<Own[Name]>>,
  ): Promise<RunResult & { readonly tally: ResultOf<Own[Name]> }> {
    type Tally = ResultOf<Own[Name]> & object;
    let tally: Tally | undefined;
    const onBatch = (batch: unknown, games: number): unknown => {
      tally = tally ? mergeTallies(tally, batch as Tally) : (batch as Tally);
      return onProgress?.(games, tally);
    };
    return { ...(await this.run(game, job, { ...options, onBatch })), tally: tally as Tally };
  }

  /** Ends its workers and its processes, and waits until they are gone. What is under way stops as for a signal, with `arena-closed`. */
  async close(): Promise<void> {
    const summary = { en: "The arena has been closed.", es: "La arena se ha cerrado." };
    this.closer.abort(new TartariaError("arena-closed", summary));
    await Promise.all([
      this.sweep(),
      ...Object.values(this.pools ?? {}).map((pool) => pool.closed),
    ]);
  }

  private seat(game: GameDefinition, bot: NamedBot, dismissed: AbortSignal): BotOf<TurnGame> {
    const program = this.programs.get(bot.name);
    if (program) return program.bot(game, dismissed);
    if (this.pools && game.botCosts.get(bot.name) !== "instant") {
      return async (view, legal, random, seat) => {
        const args = [bot, { seat, view, legal }, random];
        const { action, stream } = (await this.send(game, { job: "think", args })) as Thought;
        Object.assign(random, stream);
        return action;
      };
    }
    let loading: Promise<BotOf<TurnGame>> | undefined;
    return async (...turn) => {
      dismissed.throwIfAborted();
      loading ??= loadBot(game, bot);
      return (await loading)(...turn);
    };
  }

  private send(game: GameDefinition, request: Request, pool = this.pools?.main): Promise<unknown> {
    const { modules, jobs } = this;
    return pool?.run({ game: game.name, modules, request }) ?? doJob(game, jobs, request);
  }

  private sweep(): Promise<unknown> {
    return Promise.all([...this.programs.values()].map((program) => program.sweep()));
  }
}

function onForfeit(bot: BotOf<TurnGame>, tell: () => void): BotOf<TurnGame> {
  return async (...turn) => {
    try {
      return await bot(...turn);
    } catch (error) {
      if (isTartariaError(error) && error.code === "forfeit") tell();
      throw error;
    }
  };
}

function checkCount(path: string, count: number): void {
  if (Number.isSafeInteger(count) && count > 0) return;
  throw badOption(path, { en: "a whole number from 1", es: "un número entero desde 1" }, count);
}
