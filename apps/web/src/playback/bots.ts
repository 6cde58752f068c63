import type { ActionOf, BotOf, GameDefinition, Random, SeatedMatch, Turn } from "@tartaria/core";

/** A bot's turn as plain data, which can be sent to a worker. */
export interface BotTurn<Match extends SeatedMatch> {
  /** Tells this playing of a match from any other, even one with the same seed. */
  readonly matchId: number;
  readonly seed: string;
  readonly bot: string;
  readonly turn: Turn<Match>;
}

/**
 * A function that answers bots' turns. It keeps the latest match's bots and streams between calls,
 * so that they play a seed just as the engine's `play` would.
 */
export function answerBotTurns<Match extends SeatedMatch>(
  game: GameDefinition<Match>,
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
