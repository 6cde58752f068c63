// A series of games between bots is written once, as a generator. It yields each game that it wants
// played, and is told what came of it. So the same series runs with quick bots or with waiting ones.
import { playOn } from "./bots.js";
import { runMatch } from "./driver.js";
import { isTartariaError } from "./errors.js";
import type { ActionOf, EventOf, Player, Turn, TurnGame } from "./player.js";
import type { Random } from "./random.js";

/** A bot that may answer with a promise. */
export type AsyncBotOf<Match extends TurnGame> = (
  view: Turn<Match>["view"],
  legal: Turn<Match>["legal"],
  random: Random,
) => ActionOf<Match> | Promise<ActionOf<Match>>;

/** A game that is ready to be played. */
export interface Seating<Match extends TurnGame> {
  readonly match: Match & { readonly setup: { readonly players: readonly string[] } };
  /** By seat. A seat without one plays at random. */
  readonly bots: readonly (AsyncBotOf<Match> | undefined)[];
  /** Gives each seat its own random stream. */
  readonly streams: (seat: number) => Random;
}

/** What came of a {@link Seating}. */
export interface Playing<Match extends TurnGame> {
  readonly events: EventOf<Match>[];
  /** The seat that forfeited, if one did. The match then stands unfinished. */
  readonly forfeiter?: number;
}

/** Games to play, one after another, that come to a result. */
export type Series<Match extends TurnGame, Result> = Generator<
  Seating<Match>,
  Result,
  Playing<Match>
>;

/** Plays a series whose bots all answer at once. */
export function playSeries<Match extends TurnGame, Result>(series: Series<Match, Result>): Result {
  let step = series.next();
  while (!step.done) {
    const { match, bots, streams } = step.value;
    step = series.next({
      events: playOn<unknown, unknown, unknown, unknown>(match, bots as never, streams),
    });
  }
  return step.value;
}

/** Plays a series, waiting for its bots. One that throws an error with the code `forfeit` gives up that game. */
export async function playSeriesAsync<Match extends TurnGame, Result>(
  series: Series<Match, Result>,
): Promise<Result> {
  let step = series.next();
  while (!step.done) {
    const events: EventOf<Match>[] = [];
    let forfeiter: number | undefined;
    try {
      await playOnAsync(step.value, events);
    } catch (error) {
      const seat = step.value.match.turn;
      if (!isTartariaError(error) || error.code !== "forfeit" || seat === null) throw error;
      forfeiter = seat;
    }
    step = series.next({ events, forfeiter });
  }
  return step.value;
}

/** Plays a game to its end, waiting for its bots, and adds what happens to a list of events. */
export function playOnAsync<Match extends TurnGame>(
  { match, bots, streams }: Seating<Match>,
  events: EventOf<Match>[],
): Promise<void> {
  const everySeat: Player<Match> = {
    choose: ({ seat, view, legal }) => {
      const bot = bots[seat];
      return bot ? bot(view, legal, streams(seat)) : streams(seat).pick(legal);
    },
  };
  return runMatch<Match>(match, {
    players: match.setup.players.map(() => everySeat),
    onEvents: (happened) => void events.push(...happened),
  });
}
