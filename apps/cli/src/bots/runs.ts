// The long runs that any game has: contests between two bots, and tournaments.
import { type Entry, playContest, playTournament } from "@tartaria/arena";
import {
  type ContestTally,
  type GameDefinition,
  type Localized,
  TartariaError,
} from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { describeForfeits } from "@tartaria/terminal/programs";
import { Progress, withProgress } from "@tartaria/terminal/progress";
import {
  describeEvidence,
  describeVerdict,
  printStanding,
  type Standing,
} from "@tartaria/terminal/ratings";
import { seedOrDrawn } from "../program/seed.js";
import { type ArenaFlags, withArena } from "./arena.js";
import { readBots } from "./names.js";

/** The flags of a long run. */
export interface RunFlags extends ArenaFlags {
  readonly n: number;
  readonly seed?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

/** The flags of a contest between two bots. */
export interface ContestFlags extends Omit<RunFlags, "n"> {
  readonly bots: string;
  readonly n?: number;
  readonly sprt?: readonly [low: number, high: number];
}

/** What is played. */
type Terms = Pick<Entry, "settings" | "seats" | "samples">;

/** Without `-n`, a sequential test gives up after this many games. */
const MOST_TESTED = 1_000_000;
const MOST_BOTS = 64;

/** Plays `-n` games between two bots, or fewer if `--sprt` is decided by then. It gives the JSON, and lines to add to the game's own. */
export function runContest<Tally extends ContestTally, Summary>(
  io: Io,
  flags: ContestFlags,
  game: GameDefinition,
  terms: Terms,
  summarize: (tally: Tally) => Summary,
): Promise<{ result: Summary & { bots: string[]; seconds: number }; notes: string[] }> {
  const { n: games = MOST_TESTED, sprt: bounds } = flags;
  if (flags.n === undefined && !bounds) {
    throw new TartariaError("bad-usage", {
      en: "Say how many games with '-n <N>', or play until the result is clear with '--sprt <LOW,HIGH>'.",
      es: "Indica cuántas partidas con '-n <N>', o juega hasta que el resultado esté claro con '--sprt <MÍN,MÁX>'.",
    });
  }
  return withArena(io, flags, async (arena) => {
    const bots = readBots(game, flags, [2, 2]).map((name) => arena.findBot(game, name));
    const seed = seedOrDrawn(io, flags.seed);
    const {
      tally,
      seconds,
      interrupted,
      sprt: test,
    } = await withProgress(io, games, (progress) => {
      const onProgress: Entry["onProgress"] = (count, test) =>
        progress.advance(count, test && describeEvidence(io, test));
      return playContest<Tally>(arena, game, {
        ...terms,
        bots,
        games,
        seed,
        sprt: bounds,
        onProgress,
      });
    });
    const { forfeitCauses, lines: notes } = describeForfeits(io, arena, bots, tally.forfeits);
    if (bounds && test) notes.push(describeVerdict(io, bots, bounds, test));
    const sprt = bounds && { low: bounds[0], high: bounds[1], ...test };
    const result = { bots, ...summarize(tally), forfeitCauses, interrupted, sprt, seed, seconds };
    return { result, notes };
  });
}

/** Plays every bot against every other, and prints their ratings. Whatever stops it, the finished pairings are printed. */
export function runTournament(
  io: Io,
  flags: RunFlags & { readonly bots: string },
  game: GameDefinition,
  terms: Terms,
  unit: Localized = { en: "Matches", es: "Partidas" },
): Promise<void> {
  const bots = readBots(game, flags, [2, MOST_BOTS]);
  const twice = bots.find((bot, place) => bots.indexOf(bot) !== place);
  if (twice !== undefined) {
    throw new TartariaError("bad-usage", {
      en: `--bots: ${twice} is listed twice. A bot enters a tournament once.`,
      es: `--bots: ${twice} aparece dos veces. Un bot entra en un torneo una sola vez.`,
    });
  }
  const entry = { bots, games: flags.n, seed: seedOrDrawn(io, flags.seed) };
  const planned = (bots.length * (bots.length - 1)) / 2;
  const standing: Standing = { ...entry, unit, planned, pairings: [], seconds: 0 };
  let progress: Progress | undefined;
  return withArena(io, flags, async (arena) => {
    try {
      await playTournament(arena, game, {
        ...terms,
        ...entry,
        onStart: (pair) => {
          const label = `${standing.pairings.length + 1}/${planned}  ${pair.join(" – ")}`;
          if (process.stderr.isTTY) io.note(label);
          progress = new Progress(io, entry.games, label);
        },
        onProgress: (count) => progress?.advance(count),
        onPairing: (pairing, seconds) => {
          progress?.finish();
          standing.pairings.push(pairing);
          standing.seconds += seconds;
        },
      });
    } finally {
      progress?.finish();
      if (standing.pairings.length > 0) await printStanding(io, arena, standing, flags.json);
    }
  });
}
