// A whole match in one call, for an engine's `play` and `playAsync`.
import { ANY } from "./allowed.js";
import type { Played } from "./game.js";
import { badOption, checkOptions } from "./options.js";
import type { BotOf, EventOf, SeatedMatch } from "./player.js";
import { streamsBySeat } from "./random.js";
import { playOn, playOnAsync, type Seating } from "./series.js";

/** Who plays a match, and with what. */
interface MatchOptions<Match extends SeatedMatch, Extensions> {
  readonly bots?: readonly (BotOf<Match> | undefined)[];
  readonly extensions?: Extensions;
}

/** Plays a match of the named game between bots that answer at once. Throws `invalid-option`. */
export function playMatch<Match extends SeatedMatch, Extensions>(
  game: string,
  start: (extensions?: Extensions) => Match,
  options: MatchOptions<Match, Extensions>,
): Played<Match, EventOf<Match>> {
  const seating = seat(game, start, options);
  return { game: seating.match, events: playOn(seating) };
}

/** Like {@link playMatch}, and waits for bots that answer with a promise. */
export async function playMatchAsync<Match extends SeatedMatch, Extensions>(
  game: string,
  start: (extensions?: Extensions) => Match,
  options: MatchOptions<Match, Extensions>,
): Promise<Played<Match, EventOf<Match>>> {
  const seating = seat(game, start, options);
  const events: EventOf<Match>[] = [];
  await playOnAsync(seating, events);
  return { game: seating.match, events };
}

function seat<Match extends SeatedMatch, Extensions>(
  game: string,
  start: (extensions?: Extensions) => Match,
  options: MatchOptions<Match, Extensions>,
): Seating<Match> {
  checkOptions(options, ["bots", "extensions"]);
  const { bots = [], extensions } = options;
  checkBots(bots);
  const match = start(extensions);
  return { match, bots, streams: streamsBySeat(match.setup.seed, game) };
}

/** Throws `invalid-option` unless each seat has a function, or nothing. */
export function checkBots(bots: unknown): void {
  if (!Array.isArray(bots)) throw badOption("bots", ANY.list, bots);
  const seat = bots.findIndex((bot) => bot != null && typeof bot !== "function");
  if (seat < 0) return;
  const allowed = {
    en: "a function, such as createBot gives",
    es: "una función, como la que da createBot",
  };
  throw badOption(`bots[${seat}]`, allowed, bots[seat]);
}
