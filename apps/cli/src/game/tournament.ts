import type { Io } from "@tartaria/terminal/io";
import { type RunFlags, runTournament } from "../bots/runs.js";
import { loadTurnGame } from "../games.js";
import { loadSettings } from "../program/rules-option.js";

interface TournamentFlags extends Omit<RunFlags, "n" | "rules"> {
  readonly bots: string;
  readonly n?: number;
  readonly settings?: string;
  readonly seats?: number;
}

const USUAL_MATCHES = 200;

/** `game tournament`. */
export async function rateGame(io: Io, flags: TournamentFlags, name: string): Promise<void> {
  const { n = USUAL_MATCHES, seats } = flags;
  const game = await loadTurnGame(name, flags);
  const settings = await loadSettings(game, flags);
  await runTournament(io, { ...flags, n }, game, { settings, seats });
}
