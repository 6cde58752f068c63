// What every game's definition has in common is written here, so that a game says only what is its own.
import { checkBotName } from "./bots.js";
import { checkRivals, playContest } from "./contest.js";
import type { ContestTally } from "./contest-tally.js";
import { isObject } from "./data.js";
import { newSeed } from "./defaults.js";
import { plainWords } from "./define/plain-words.js";
import type { BotEffort, ContestOptions, GameDefinition, GameWords, Plugin } from "./definition.js";
import { TartariaError } from "./errors.js";
import { checkOptions } from "./options.js";
import type { BotOf, SeatedMatch } from "./player.js";
import { addPlugin } from "./plugin.js";
import { quote } from "./quote.js";
import { Random, streamsBySeat } from "./random.js";
import type { GameRange } from "./runs.js";
import { nameSeats } from "./seat-names.js";
import { playSeries, playSeriesAsync, type Series } from "./series.js";
import { findName } from "./typed.js";

/** The fields of a definition that every game must give. */
type OwnFields =
  | "name"
  | "readSettings"
  | "seats"
  | "start"
  | "restart"
  | "replay"
  | "winners"
  | "botCosts"
  | "loadEncoder"
  | "usualBot";

/** Plays the games of a contest whose settings are checked, and whose bots are loaded. */
type ContestOf<Match extends SeatedMatch, Settings> = (
  options: Pick<ContestOptions, "seed"> & {
    readonly settings: Settings;
    readonly seats: number;
    readonly bots: readonly BotOf<Match>[];
  },
  games: number | GameRange,
) => Series<Match, ContestTally>;

/** What is particular to a game. The words that it leaves out are plain ones. */
export interface GameParts<Match extends SeatedMatch, Settings>
  extends Pick<GameDefinition<Match, Settings>, OwnFields>,
    Partial<Omit<GameWords<Match, Settings>, "name">> {
  readonly immutableViews?: boolean;
  /** By default each seat is a side. */
  sides?(match: Match): readonly (readonly number[])[];
  /** Throws for checked settings that a server should not host. */
  checkHosted?(settings: Settings, seats: number): void;
  /** Loads one of the bots that `botCosts` lists. */
  loadBot(name: string, effort: BotEffort): BotOf<Match> | Promise<BotOf<Match>>;
  /** Loads the game's own kind of contest. Without one, each seat is a side, and each game a whole match. */
  loadContest?(): Promise<ContestOf<Match, Settings>>;
}

/** How long a bot may search in a thread that a server's tables share. */
const SHARED_THOUGHT_MS = 20;

/**
 * A whole definition.
 *
 * @param partsWith - Gives the game's own parts, for the extensions of its plugins.
 */
export function completeGame<Match extends SeatedMatch, Settings, Extensions>(
  partsWith: (extensions: Extensions | undefined) => GameParts<Match, Settings>,
  plugin: Plugin<Extensions, BotOf<Match>> = {},
): GameDefinition<Match, Settings, Extensions> {
  const { checkHosted, loadContest, ...parts } = partsWith(plugin.extensions);
  const { name, usualBot, readSettings } = parts;
  const plugged = new Map(Object.entries(plugin.bots ?? {}));
  const botCosts = new Map(parts.botCosts);
  for (const bot of plugged.keys()) botCosts.set(bot, "slow");
  const botNames = [...botCosts.keys()];
  const findBot = (bot: string): string =>
    findName(bot, ["bot"]) ? usualBot : checkBotName(bot, botNames);
  const loadBot = async (bot: string, effort: BotEffort = {}): Promise<BotOf<Match>> =>
    plugged.get(findBot(bot)) ?? parts.loadBot(findBot(bot), effort);
  return {
    ...(plainWords(name) as GameWords<Match, Settings>),
    immutableViews: false,
    sides: ({ setup }) => setup.players.map((_, seat) => [seat]),
    ...parts,
    settle: (asked, seats) => {
      const settings = readSettings(asked);
      checkHosted?.(settings, seats);
      return settings;
    },
    nameSeats,
    botCosts,
    ownBots: new Set(plugged.keys()),
    bots: () => [usualBot, ...botNames.filter((bot) => bot !== usualBot)],
    loadBot,
    streams: (seed) => streamsBySeat(seed, name),
    think: async (bot, { view, legal, seat }) => {
      const decide = await loadBot(bot, { shouldStop: timeLimit(SHARED_THOUGHT_MS) });
      // The match's seed is a secret that no bot is given.
      return decide(view, legal, new Random(newSeed()), seat);
    },
    contest: async (options, games) => {
      checkOptions(options, ["seed", "settings", "seats", "bots", "samples"]);
      const settings = readSettings(options.settings);
      const { seed, seats = parts.seats(settings).usual, samples } = options;
      const rivals = checkRivals(options.bots);
      const bots = await Promise.all(
        rivals.map((bot) => (typeof bot === "function" ? bot : loadBot(bot, { samples }))),
      );
      const contest = (await loadContest?.()) ?? contestOfMatches(parts);
      const mayWait = rivals.some((bot) => typeof bot === "function" || plugged.has(findBot(bot)));
      return (mayWait ? playSeriesAsync : playSeries)(
        contest({ seed, settings, seats, bots }, games),
      );
    },
    extensions: plugin.extensions,
    extend: (given) =>
      completeGame(partsWith, addPlugin(name, plugin, given, [...parts.botCosts.keys()])),
  };
}

/** Settings as they were asked for, which may have no other fields than these. Throws `invalid-settings`. */
export function readFields(asked: unknown, fields: readonly string[]): Record<string, unknown> {
  const settings = asked ?? {};
  const odd = isObject(settings)
    ? Object.keys(settings).find((key) => !fields.includes(key))
    : settings;
  if (odd === undefined) return settings as Record<string, unknown>;
  const list = fields.join(", ");
  throw new TartariaError("invalid-settings", {
    en: `The settings cannot have ${quote(odd)}. ${list ? `They are an object with: ${list}` : "This game has none"}.`,
    es: `Los ajustes no pueden llevar ${quote(odd)}. ${list ? `Son un objeto con: ${list}` : "Este juego no tiene ninguno"}.`,
  });
}

function contestOfMatches<Match extends SeatedMatch, Settings>({
  name,
  start,
  winners,
}: GameParts<Match, Settings>): ContestOf<Match, Settings> {
  return ({ seed, settings, seats, bots }, games) => {
    const players = nameSeats(Array.from({ length: seats }, () => undefined));
    const deal = (dealSeed: string): Match => start(settings, players, dealSeed);
    return playContest(() => ({ game: name, seed, sides: seats, bots, deal, winners }), games);
  };
}

// A function that tells whether so many milliseconds have passed since it was first called.
function timeLimit(milliseconds: number): () => boolean {
  let end: number | undefined;
  return () => {
    // biome-ignore lint/style/noRestrictedGlobals: it decides how long a bot thinks, and no rule of the game.
    const now = performance.now();
    end ??= now + milliseconds;
    return now > end;
  };
}
