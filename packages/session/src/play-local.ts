import {
  type ActionOf,
  type EventOf,
  type GameDefinition,
  type Onlooker,
  type Player,
  runMatch,
  type SeatEventOf,
  type SeatedMatch,
} from "@tartaria/core";
import { answerBotTurns, type BotTurn } from "./bots.js";
import { type LocalSeating, peopleIn } from "./seating.js";

/** Finds a bot's action, wherever it thinks. The signal tells it when the answer is not wanted any more. */
export type AskBot<Match extends SeatedMatch> = (
  asked: BotTurn<Match>,
  signal: AbortSignal,
) => ActionOf<Match> | Promise<ActionOf<Match>>;

/** What a local match is played on: a player that shows events, and asks for the people's moves. */
export interface LocalScreen<Match extends SeatedMatch> extends Player<Match> {
  /** Hears of what has just happened. The match waits for it. */
  observe: Onlooker<Match>["observe"];
  /** Is waited for before the table moves by itself, as when it deals the next hand. */
  beforeAdvance?(): void | Promise<void>;
}

/** Where the bots of a local match think, and how it is stopped. */
export interface PlayOptions<Match extends SeatedMatch> {
  /** Asks a bot. By default the definition's bots think in this thread. */
  readonly askBot?: AskBot<Match>;
  /** By seat, players of your own in the place of bots, such as a process that also hears events. */
  readonly players?: readonly (Player<Match> | undefined)[];
  /** Hears each action's events first, with every secret. */
  readonly onEvents?: (events: readonly EventOf<Match>[]) => void;
  /** Stops the match, which then stands as its last action left it. */
  readonly signal?: AbortSignal;
}

let matchesPlayed = 0;

/**
 * Plays a match on to its end, between the people at one screen and bots. It keeps no event, however
 * long the match is. It rejects as `runMatch` does, and with `unknown-bot`.
 */
export function playLocal<Match extends SeatedMatch>(
  game: GameDefinition<Match>,
  { match, kinds }: LocalSeating<Match>,
  screen: LocalScreen<Match>,
  { askBot = answerBotTurns(game), players, onEvents, signal }: PlayOptions<Match> = {},
): Promise<void> {
  const [matchId, { seed }] = [++matchesPlayed, match.setup];
  const seatBot = (bot: string): Player<Match> => ({
    choose: (turn, signal) => askBot({ matchId, seed, bot, turn }, signal),
  });
  // With no person in a seat there is no secret to keep, so the screen shows the engine's own events.
  const isWatched = peopleIn(kinds).length === 0;
  return runMatch(match, {
    players: kinds.map((kind, seat) =>
      kind === "human"
        ? screen
        : (players?.[seat] ?? seatBot(kind === "bot" ? game.usualBot : kind)),
    ),
    onEvents: (events) => {
      onEvents?.(events);
      return isWatched ? screen.observe(events as SeatEventOf<Match>[]) : undefined;
    },
    beforeAdvance: () => screen.beforeAdvance?.(),
    signal,
  });
}
