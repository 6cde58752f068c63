import { nameSeats, USUAL_BOT } from "@tartaria/app-kit/domino";
import { isTartariaError, type Problem, TartariaError } from "@tartaria/core";
import { type Bot, type Match, parseRules, parseSetup, presets, start } from "@tartaria/domino";
import { BOTS, createBot } from "@tartaria/domino/bots";
import type { Io } from "../io/io.js";
import { readSeats } from "../io/players-option.js";
import { loadRules } from "../io/rules-option.js";
import { seedOrDrawn } from "../io/seed.js";

/** The flags that set a match up. */
export interface MatchOptions {
  readonly players?: string;
  readonly rules?: string;
  readonly seed?: string;
  readonly hands?: number;
  readonly target?: number;
  readonly log?: boolean;
}

/** A match that has not begun, and who plays it. */
export interface Seating {
  readonly match: Match;
  /** Undefined for a person. */
  readonly bots: readonly (Bot | undefined)[];
}

const KINDS = ["human", ...BOTS] as const;

/** Starts the match that the flags describe. Without `--players`, one person faces bots. */
export async function seatPlayers(io: Io, options: MatchOptions): Promise<Seating> {
  const rules = await loadRules(options.rules, { presets, parseRules });
  const usual = parseSetup({ seed: 0, rules }).players.map((_, seat) =>
    seat ? USUAL_BOT : "human",
  );
  const seats = readSeats(options.players ?? usual.join(), KINDS);
  const players = nameSeats(seats.map(({ name }) => name));
  const setup = { rules, players, hands: options.hands, target: options.target };
  try {
    start({ ...setup, seed: 0 });
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    throw new TartariaError(error.code, error.summary, error.problems.map(asFlag));
  }
  return {
    match: start({ ...setup, seed: seedOrDrawn(io, options.seed) }),
    bots: seats.map(({ kind }) => (kind === "human" ? undefined : createBot(kind))),
  };
}

function asFlag(problem: Problem): Problem {
  const path = problem.path?.replace(/^players(?:\[(\d+)\])?/, (_, seat?: string) =>
    seat ? `--players #${Number(seat) + 1}` : "--players",
  );
  return { ...problem, path };
}
