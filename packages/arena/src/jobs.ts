// What a worker can be asked to do. All that goes to a job or comes back is plain data.
import {
  type BotOf,
  type ContestOptions,
  type ContestTally,
  fieldsOf,
  type GameDefinition,
  type GameRange,
  isTartariaError,
  quote,
  Random,
  TartariaError,
  type Turn,
  type TurnGame,
} from "@tartaria/core";
import { describeThrown } from "./plugins.js";

/** Functions that a worker can call, by name. Each is given its game first, with that thread's plugins. */
export type Jobs = Readonly<Record<string, (game: never, ...args: never[]) => unknown>>;

/** Some games of a long run, as its job is given them. */
export interface Batch<Match extends TurnGame = TurnGame> {
  /** Which games. */
  readonly games: GameRange;
  /** The game's own bots by name, since they answer at once; and any other as a function, which may not. */
  readonly bots: readonly (string | BotOf<Match>)[];
}

/** A bot as plain data. */
export interface NamedBot {
  readonly name: string;
  readonly samples?: number;
}

/** A bot's action, and its stream after choosing it. */
export interface Thought {
  readonly action: unknown;
  readonly stream: Random;
}

/** How long a server's bot may think while no other table waits for its thread. */
const ALONE_MS = 2000;
/** How long while some do, or it is hurried. That is enough for the usual games. */
const SHARE_MS = 20;
/** However many wait, they have all had their turn in about this long. */
const ROUND_MS = 100;

/** A bot may keep what it has worked out, so a worker loads each once. */
const loaded = new Map<string, Promise<BotOf<TurnGame>>>();

/** The jobs that every worker has. */
const ARENA_JOBS = {
  /** One move. The seat's stream comes and goes with it, so a seed plays alike in any thread. */
  async think(
    game: GameDefinition,
    bot: NamedBot,
    { view, legal, seat }: Turn<TurnGame>,
    stream: Random,
  ): Promise<Thought> {
    const key = JSON.stringify([game.name, bot]);
    const loading = loaded.get(key) ?? loadBot(game, bot);
    loaded.set(key, loading);
    // An object keeps its fields between threads, and loses its class.
    const random = Object.assign(new Random(0), stream);
    return { action: await (await loading)(view, legal, random, seat), stream: random };
  },

  /** One move at a server's table. A bot that is short of time thinks less, and no other moves for it. */
  async thinkAtTable(
    game: GameDefinition,
    name: string,
    { view, legal, seat }: Turn<TurnGame>,
    queueLength: Int32Array,
    isHurried = false,
  ): Promise<unknown> {
    const shouldStop = (): boolean => {
      const waiting = Atomics.load(queueLength, 0);
      const share = waiting === 0 && !isHurried ? ALONE_MS : Math.min(SHARE_MS, ROUND_MS / waiting);
      return performance.now() - started > share;
    };
    const decide = await loadBot(game, { name, shouldStop });
    const started = performance.now();
    // Each move has a seed of its own, since the match's is a secret that no bot is given.
    return decide(view, legal, new Random(crypto.randomUUID()), seat);
  },

  /** Some games between two bots. */
  contest(
    game: GameDefinition,
    options: Omit<ContestOptions, "bots">,
    { games, bots }: Batch,
  ): Promise<ContestTally> {
    return game.contest({ ...options, bots }, games);
  },
};

/** Loads one of a game's bots in this thread. A user's own rejects with `plugin-failed` if it throws. */
export async function loadBot(
  game: GameDefinition,
  { name, ...effort }: NamedBot & { readonly shouldStop?: () => boolean },
): Promise<BotOf<TurnGame>> {
  const bot = await game.loadBot(name, effort);
  if (!game.ownBots.has(name)) return bot;
  return async (...turn) => {
    let action: unknown;
    try {
      action = await bot(...turn);
    } catch (error) {
      if (isTartariaError(error)) throw error;
      const cause = describeThrown(error);
      throw new TartariaError("plugin-failed", {
        en: `The bot ${name} threw ${cause}`,
        es: `El bot ${name} lanzó ${cause}`,
      });
    }
    if (typeof fieldsOf(action).type === "string") return action;
    throw new TartariaError("plugin-failed", {
      en: `The bot ${name} returned ${quote(action)}. It must return an action, such as legal[0].`,
      es: `El bot ${name} devolvió ${quote(action)}. Debe devolver una acción, como legal[0].`,
    });
  };
}

/** A job as plain data. One that plays a batch gets it as its last argument. */
export interface Request {
  readonly job: string;
  readonly args: readonly unknown[];
  readonly batch?: { readonly games: GameRange; readonly bots: readonly string[] };
}

/** Does a job in this thread. */
export async function doJob(
  game: GameDefinition,
  jobs: Jobs | undefined,
  { job, args, batch }: Request,
): Promise<unknown> {
  const all: Jobs = { ...ARENA_JOBS, ...jobs };
  const work = all[job] as (game: GameDefinition, ...args: readonly unknown[]) => unknown;
  if (!batch) return work(game, ...args);
  const bots = batch.bots.map((name) => (game.ownBots.has(name) ? loadBot(game, { name }) : name));
  return work(game, ...args, { games: batch.games, bots: await Promise.all(bots) });
}
