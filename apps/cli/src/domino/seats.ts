import { isTartariaError, newSeed, type Player, type Problem, TartariaError } from "@tartaria/core";
import { type Match, parseRules, parseSetup, presets, seatStreams, start } from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { PLUGGED } from "../bots/plugged.js";
import { botNames } from "../bots/roll.js";
import { seatPlayers } from "../bots/seating.js";
import type { Thread } from "../bots/thread.js";
import { readSeats } from "../program/players-option.js";
import { loadRules } from "../program/rules-option.js";

/** The flags that set a match up. */
export interface MatchOptions {
  readonly players?: string;
  readonly rules?: string;
  readonly seed?: string;
  readonly hands?: number;
  readonly target?: number;
  readonly log?: boolean;
}

/** Who takes a seat: `human`, or a bot's name. */
export type Kind = string;

/** Each {@link Kind}. */
export function seatKinds(): Kind[] {
  return ["human", ...botNames("domino", BOTS)];
}

/** Starts the match that the flags describe, and says who has each seat. By default one person faces bots. */
export async function setUpMatch(
  options: MatchOptions,
): Promise<{ readonly match: Match; readonly kinds: readonly Kind[] }> {
  const { hands, target, seed = newSeed() } = options;
  const rules = await loadRules(options.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  const usual = parseSetup({ seed, rules }, PLUGGED.domino.extensions).players.map((_, seat) =>
    seat ? domino.usualBot : "human",
  );
  const seats = readSeats(options.players ?? usual.join(), seatKinds());
  const players = domino.nameSeats(seats.map(({ name }) => name));
  try {
    const match = start({ seed, rules, players, hands, target }, PLUGGED.domino.extensions);
    return { match, kinds: seats.map(({ kind }) => kind) };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    throw new TartariaError(error.code, error.summary, error.problems.map(asFlag));
  }
}

/** By seat, the bots of the match that has this seed. A person's seat has none. */
export function seatBots(
  kinds: readonly Kind[],
  seed: string,
  thread: Thread,
): (Player<Match> | undefined)[] {
  return seatPlayers("domino", kinds, seatStreams({ setup: { seed } }), thread);
}

function asFlag(problem: Problem): Problem {
  const path = problem.path?.replace(/^players(?:\[(\d+)\])?/, (_, seat?: string) =>
    seat ? `--players #${Number(seat) + 1}` : "--players",
  );
  return { ...problem, path: path?.replace(/^(target|hands)$/, "--$1") };
}
