// One object says all that there is to know of a game that goes by turns. A screen, an arena, a table
// server and the log are each handed one, and know no game of their own.
import type { Briefing } from "./briefing.js";
import type { ContestTally } from "./contest-tally.js";
import type { Passage, Played } from "./game.js";
import type { Language, Localized } from "./language.js";
import type {
  ActionOf,
  BotOf,
  EventOf,
  SeatEventOf,
  SeatedMatch,
  Turn,
  TurnGame,
} from "./player.js";
import type { Random, Seed } from "./random.js";
import type { GameRange } from "./runs.js";

/** Tells a match as it goes. It is called with each of a seat's events in turn, from the first. */
export type NarratorOf<Match extends TurnGame> = {
  /** The words for the next event. */
  tell(event: SeatEventOf<Match>): Passage;
}["tell"];

/**
 * How long a bot may think. One that is `instant` answers at once under any rules, and needs no worker.
 * One that is `quick` does under the usual rules. One that is `slow` searches, or is a user's own.
 */
export type BotCost = "instant" | "quick" | "slow";

/** How hard a bot that searches is to think. Other bots pay no heed. */
export interface BotEffort {
  /** How many guesses at what is hidden it makes for a move. */
  readonly samples?: number;
  /** Is asked as it thinks. Once this returns true, it soon gives its best answer so far. */
  readonly shouldStop?: () => boolean;
}

/** A contest between two bots, A and B. */
export interface ContestOptions<Match extends TurnGame = TurnGame>
  extends Pick<BotEffort, "samples"> {
  /** Games 2n and 2n + 1 have the luck of the seed `seed/n`, with the sides swapped. */
  readonly seed: Seed;
  /** As `readSettings` takes them. */
  readonly settings?: unknown;
  /** How many play; by default the usual number. */
  readonly seats?: number;
  /** A and B, by name or as your own. One that throws an error with the code `forfeit` loses that game. */
  readonly bots: readonly (string | BotOf<Match>)[];
}

/** Puts a turn in the numbers of a game's learning environment: what the seat knows, and each legal action. */
export type Encoder<Match extends TurnGame> = {
  /** The numbers of one turn. */
  encode(turn: Turn<Match>): {
    readonly observation: readonly number[];
    readonly actions: readonly number[];
  };
}["encode"];

/** What a plugin adds to a game. */
export interface Plugin<Extensions = object, Bot = unknown> {
  /** The functions that rules can name, by kind and then by name. */
  readonly extensions?: Extensions;
  /** Bots, by name. */
  readonly bots?: Readonly<Record<string, Bot>>;
}

/** How a game is told and paced. It is all that a screen at another's table needs. */
export interface GameWords<Match extends TurnGame = SeatedMatch, Settings = unknown> {
  /** What replays, logs and commands call the game, such as `high-card`. */
  readonly name: string;
  /** What players call it. */
  readonly title: Localized;
  /** A narrator for one match. With a seat, it speaks to that one listener. */
  narrator(language: Language, seat?: number): NarratorOf<Match>;
  /** A turn for a plain screen: the view in lines, and a label for each legal action. */
  describeTurn(
    turn: Turn<Match>,
    language: Language,
  ): { readonly view: readonly string[]; readonly actions: readonly string[] };
  /** How a match or its replay stands, in a line. */
  summarize(match: Pick<Match & SeatedMatch, "setup" | "outcome">): Localized;
  /** How to play under some settings. Throws for settings that are not valid. */
  brief(settings: Settings): Briefing;
  /** The milliseconds that an event stays on screen. With 0 it shows with the one before. */
  linger(event: SeatEventOf<Match> | EventOf<Match>): number;
  /** Whether people are asked before the table moves by itself, as between hands. */
  readonly asksToAdvance: boolean;
}

/** A game that goes by turns. Whatever refuses its input throws a `TartariaError`. */
export interface GameDefinition<
  Match extends TurnGame = SeatedMatch,
  Settings = unknown,
  Extensions = object,
> extends GameWords<Match, Settings> {
  /** Checks the settings of a match, and fills in their defaults. */
  readSettings(asked: unknown): Settings;
  /**
   * Like `readSettings`, for the settings that a stranger asks a server for. It also refuses whatever
   * would be too large to host for that many seats. The result is stored, and shown to everyone.
   */
  settle(asked: unknown, seats: number): Settings;
  /** How many can play, and how many usually do. */
  seats(settings: Settings): { readonly counts: readonly number[]; readonly usual: number };
  /** The seats' names, with one that nobody has for each that lacks one. */
  nameSeats(given: readonly (string | undefined)[]): readonly string[];

  /**
   * A new match. A server's seed is its secret until the match ends, and every `Random` that is
   * started from such a seed is a secure generator.
   *
   * @param date - The day where it is played, as `YYYY-MM-DD`, since a game has no clock.
   */
  start(settings: Settings, players: readonly string[], seed: string, date?: string): Match;
  /** A match before its first action, from the `setup` of its snapshot. */
  restart(setup: unknown): Match;
  /** Runs a snapshot again. Throws `invalid-replay`, `newer-format` or `replay-mismatch`. */
  replay(snapshot: unknown): Played<Match, EventOf<Match>>;
  /** The seats that have won a match that is over. */
  winners(match: Match): readonly number[];
  /** The seats of each side, which win or lose together. */
  sides(match: Match): readonly (readonly number[])[];
  /** Whether no part of a view is ever changed in place. A client is then sent only the parts that are new. */
  readonly immutableViews: boolean;

  /** Every bot, from the weakest up and then those of plugins, with what it costs. */
  readonly botCosts: ReadonlyMap<string, BotCost>;
  /** The bots that are a user's own. They may answer with a promise, and nothing has checked them. */
  readonly ownBots: ReadonlySet<string>;
  /** The bot in a seat that nobody was chosen for. Wherever a bot is named, `bot` means this one. */
  readonly usualBot: string;
  /** The bots that can play under some settings. The first stands in for a person who is away. */
  bots(settings: Settings): readonly string[];
  /** Loads a bot, for any seat of any number of matches. Rejects with `unknown-bot`. */
  loadBot(name: string, effort?: BotEffort): Promise<BotOf<Match>>;
  /** Loads the encoder of its learning environment, if it has one. It serves matches with the same settings and seats. */
  loadEncoder?(): Promise<Encoder<Match>>;
  /** Each seat's own random stream in the match that has this seed, for its bot. */
  streams(seed: string): (seat: number) => Random;
  /**
   * A bot's action at an online table. If it fails, or is not legal, the first legal action is played.
   * Every table shares this thread, so a bot that searches is stopped after a moment.
   *
   * @param isHurried - Whether its table has had its share of the server, so that the bot should be brief.
   */
  think(
    bot: string,
    turn: Turn<Match>,
    isHurried?: boolean,
  ): ActionOf<Match> | Promise<ActionOf<Match>>;
  /**
   * Plays two bots against each other on duplicate deals. A game may add counts of its own.
   *
   * @param games - How many, or which of them.
   */
  contest(options: ContestOptions<Match>, games: number | GameRange): Promise<ContestTally>;

  /** The functions of plugins that its rules can name. */
  readonly extensions: Extensions | undefined;
  /** The same game with a plugin's functions and bots added. Throws `invalid-plugin`. */
  extend(plugin: Plugin<Extensions, BotOf<Match>>): GameDefinition<Match, Settings, Extensions>;
}
