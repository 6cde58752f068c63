import type { ActionOf, Random, Turn, TurnGame } from "@tartaria/core";

/** A bot's turn as plain data, which can be sent to a worker. */
export interface BotTurn<Match extends TurnGame, Name extends string> {
  /** Tells this playing of a match from any other, even one with the same seed. */
  readonly matchId: number;
  readonly seed: string;
  readonly bot: Name;
  readonly turn: Turn<Match>;
}

/** What an engine gives to seat its bots with. */
export interface BotMaker<Match extends TurnGame, Name extends string> {
  createBot(
    name: Name,
  ): (view: Turn<Match>["view"], legal: Turn<Match>["legal"], random: Random) => ActionOf<Match>;
  seatStreams(match: { readonly setup: { readonly seed: string } }): (seat: number) => Random;
}

/**
 * A function that answers bots' turns. It keeps the latest match's bots and streams between calls,
 * so that they play a seed just as the engine's `play` would.
 */
export function answerBotTurns<Match extends TurnGame, Name extends string>(
  engine: BotMaker<Match, Name>,
): (asked: BotTurn<Match, Name>) => ActionOf<Match> {
  const bots = new Map<Name, ReturnType<typeof engine.createBot>>();
  let seated: { readonly matchId: number; readonly streams: (seat: number) => Random } | undefined;
  return ({ matchId, seed, bot: name, turn }) => {
    if (seated?.matchId !== matchId) {
      seated = { matchId, streams: engine.seatStreams({ setup: { seed } }) };
    }
    const bot = bots.get(name) ?? engine.createBot(name);
    bots.set(name, bot);
    return bot(turn.view, turn.legal, seated.streams(turn.seat));
  };
}
