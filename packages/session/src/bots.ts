/**
 * The bots' half of a local match. It is an entry of its own so that a worker loads nothing else.
 *
 * @module @tartaria/session/bots
 */
import type { ActionOf, BotOf, Random, SeatedMatch, Turn } from "@tartaria/core";

/** A bot's turn as plain data, which can be sent to a worker. */
export interface BotTurn<Match extends SeatedMatch> {
  /** Tells this playing of a match from any other, even one with the same seed. */
  readonly matchId: number;
  /** The match's seed, which starts the bots' random streams. It gives every secret away. */
  readonly seed: string;
  /** The bot's own name, and never `bot`. */
  readonly bot: string;
  /** What the bot is asked. */
  readonly turn: Turn<Match>;
}

/** The part of a game's definition that makes its bots. */
export interface BotSource<Match extends SeatedMatch> {
  /** Loads a bot by its name. */
  loadBot(name: string): BotOf<Match> | Promise<BotOf<Match>>;
  /** Each seat's own random stream in the match that has this seed. */
  streams(seed: string): (seat: number) => Random;
}

/**
 * A function that answers bots' turns. It keeps its bots and the latest match's streams between calls,
 * so that they play a seed just as the engine's `play` would.
 */
export function answerBotTurns<Match extends SeatedMatch>(
  game: BotSource<Match>,
): (asked: BotTurn<Match>) => Promise<ActionOf<Match>> {
  const bots = new Map<string, BotOf<Match>>();
  let seated: { readonly matchId: number; readonly streams: (seat: number) => Random } | undefined;
  return async ({ matchId, seed, bot: name, turn: { view, legal, seat } }) => {
    if (seated?.matchId !== matchId) seated = { matchId, streams: game.streams(seed) };
    const random = seated.streams(seat);
    const bot = bots.get(name) ?? (await game.loadBot(name));
    bots.set(name, bot);
    return bot(view, legal, random, seat);
  };
}
