import {
  type GameDefinition,
  isTartariaError,
  localDate,
  newSeed,
  type Problem,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import type { LocalSeating } from "@tartaria/session";
import type { GuestFlags } from "../bots/flags.js";
import { botNames } from "../bots/names.js";
import { readSeats } from "../program/players-option.js";
import { loadSettings, type SettingsFlags } from "../program/rules-option.js";

/** The flags that set a match up. */
export interface MatchFlags extends SettingsFlags, GuestFlags {
  readonly players?: string;
  readonly seed?: string;
}

/** Whoever can take a seat. */
export function seatKinds(game: GameDefinition, flags: GuestFlags): string[] {
  return ["human", ...botNames(game, flags)];
}

/** Starts the match that the flags describe. By default one person faces the usual bots. */
export async function setUpMatch<Match extends SeatedMatch>(
  game: GameDefinition<Match>,
  flags: MatchFlags,
): Promise<LocalSeating<Match>> {
  try {
    const settings = await loadSettings(game, flags);
    const usual = Array.from({ length: game.seats(settings).usual }, (_, seat) =>
      seat ? game.usualBot : "human",
    );
    const seats = readSeats(flags.players ?? usual.join(), seatKinds(game, flags));
    const players = game.nameSeats(seats.map(({ name }) => name));
    const match = game.start(settings, players, flags.seed ?? newSeed(), localDate());
    return { match, kinds: seats.map(({ kind }) => kind) };
  } catch (error) {
    if (!isTartariaError(error) || error.code !== "invalid-setup") throw error;
    throw new TartariaError(error.code, error.summary, error.problems.map(asFlag));
  }
}

function asFlag(problem: Problem): Problem {
  const path = problem.path?.replace(/^players(?:\[(\d+)\])?/, (_, seat?: string) =>
    seat ? `--players #${Number(seat) + 1}` : "--players",
  );
  return { ...problem, path: path?.replace(/^(target|hands)$/, "--$1") };
}
