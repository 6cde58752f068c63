import { isTartariaError, type Problem, quote, TartariaError } from "@tartaria/core";
import { type Chooser, type Match, parseRules, parseSetup, presets, start } from "@tartaria/domino";
import { BOTS, createBot } from "@tartaria/domino/bots";
import type { Io } from "../io/io.js";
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
  readonly bots: readonly (Chooser | undefined)[];
}

const KINDS = ["human", ...BOTS] as const;
const USUAL_BOT = "blocker";
const NAMES = ["Max", "Beto", "Carla", "Dani", "Elena", "Fito", "Gala", "Hugo", "Inés", "Juan"];

/** Starts the match that the flags describe. Without `--players`, one person faces bots. */
export async function seatPlayers(io: Io, options: MatchOptions): Promise<Seating> {
  const rules = await loadRules(options.rules, { presets, parseRules });
  const usual = parseSetup({ seed: 0, rules }).players.map((_, seat) =>
    seat ? USUAL_BOT : "human",
  );
  const seats = (options.players?.split(",") ?? usual).map(readSeat);
  const spare = NAMES.filter((name) => !seats.some((seat) => seat.name === name));
  const players = seats.map(({ name }) => name ?? spare.shift() ?? "");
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

function readSeat(entry: string, seat: number): { name?: string; kind: (typeof KINDS)[number] } {
  const colon = entry.lastIndexOf(":");
  const word = entry
    .slice(colon + 1)
    .trim()
    .toLowerCase();
  const kind = word === "humano" ? "human" : KINDS.find((known) => known === word);
  if (kind) return colon < 0 ? { kind } : { kind, name: entry.slice(0, colon).trim() };
  const kinds = KINDS.join(", ");
  throw new TartariaError("bad-usage", {
    en: `--players, entry ${seat + 1}: found ${quote(entry)}; expected NAME:KIND, where KIND is one of: ${kinds}.`,
    es: `--players, entrada ${seat + 1}: hay ${quote(entry)}; se esperaba NOMBRE:TIPO, con uno de estos tipos: ${kinds}.`,
  });
}

function asFlag(problem: Problem): Problem {
  const path = problem.path?.replace(/^players(?:\[(\d+)\])?/, (_, seat?: string) =>
    seat ? `--players #${Number(seat) + 1}` : "--players",
  );
  return { ...problem, path };
}
