// A series of games between bots is written once, as a generator. It yields each game that it wants
// played, and is told what came of it. So the same series runs with quick bots or with waiting ones.
import { runMatch } from "./driver.js";
import { isTartariaError, TartariaError } from "./errors.js";
import type { BotOf, EventOf, Player, SeatedMatch, Turn } from "./player.js";
import type { Random } from "./random.js";

/** A game that is ready to be played. */
export interface Seating<Match extends SeatedMatch> {
  readonly match: Match;
  /** By seat. A seat without one plays at random. */
  readonly bots: readonly (BotOf<Match> | undefined)[];
  /** Gives each seat its own random stream. */
  readonly streams: (seat: number) => Random;
}

/** What came of a {@link Seating}. */
export interface Playing<Match extends SeatedMatch> {
  readonly events: EventOf<Match>[];
  /** The seat that forfeited, if one did. The match then stands unfinished. */
  readonly forfeiter?: number;
}

/** Games to play, one after another, that come to a result. */
export type Series<Match extends SeatedMatch, Result> = Generator<
  Seating<Match>,
  Result,
  Playing<Match>
>;

/** Plays a series whose bots all answer at once. */
export function playSeries<Match extends SeatedMatch, Result>(
  series: Series<Match, Result>,
): Result {
  let step = series.next();
  while (!step.done) step = series.next({ events: playOn(step.value) });
  return step.value;
}

/** Plays a series, waiting for its bots. One that throws an error with the code `forfeit` gives up that game. */
export async function playSeriesAsync<Match extends SeatedMatch, Result>(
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

/** Plays a game to its end, and returns the events. Throws `invalid-option` if a bot makes it wait. */
export function playOn<Match extends SeatedMatch>({
  match,
  bots,
  streams,
}: Seating<Match>): EventOf<Match>[] {
  const decide = (seat: number): unknown => {
    const [bot, random] = [bots[seat], streams(seat)];
    if (!bot) return random.pick(match.legal());
    const action = bot(match.view(seat) as Turn<Match>["view"], match.legal(), random, seat);
    if (action instanceof Promise) throw cannotWait();
    return action;
  };
  const events: EventOf<Match>[] = [];
  while (!match.over) {
    const action = match.turn === null ? { type: "advance" } : decide(match.turn);
    for (const event of match.apply(action)) events.push(event);
  }
  return events;
}

/** Plays a game to its end, waiting for its bots, and adds what happens to a list of events. */
export function playOnAsync<Match extends SeatedMatch>(
  { match, bots, streams }: Seating<Match>,
  events: EventOf<Match>[],
): Promise<void> {
  const everySeat: Player<Match> = {
    choose: ({ seat, view, legal }) => {
      const bot = bots[seat];
      return bot ? bot(view, legal, streams(seat), seat) : streams(seat).pick(legal);
    },
  };
  return runMatch<Match>(match, {
    players: match.setup.players.map(() => everySeat),
    onEvents: (happened) => void events.push(...happened),
  });
}

function cannotWait(): TartariaError {
  return new TartariaError("invalid-option", {
    en: "A bot answered with a promise. To wait for it, use playAsync, arenaAsync or simulateAsync.",
    es: "Un bot respondió con una promesa. Para esperarla, usa playAsync, arenaAsync o simulateAsync.",
  });
}
