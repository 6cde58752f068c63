import { decodeText, quote, TartariaError } from "@tartaria/core";
import type { ReadHand } from "@tartaria/domino";
import type { ReviewOptions } from "@tartaria/domino/bots";
import type { DominoDefinition as Game } from "@tartaria/domino/game";
import { COMMAND } from "@tartaria/terminal/command-line";
import { settleHands } from "@tartaria/terminal/domino/real-hand";
import { type JudgedHand, printReview } from "@tartaria/terminal/domino/review";
import { aboutFile, namesFile, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { openArena } from "../bots/arena.js";
import { loadGame, type PluginFlags } from "../games.js";
import { findInLog } from "../logs/read.js";
import { loadSettings } from "../program/rules-option.js";

interface ReviewFlags
  extends PluginFlags,
    Pick<ReviewOptions, "fair" | "budget" | "samples" | "seed"> {
  readonly rules?: string;
  readonly seats?: number;
  readonly json?: boolean;
}

/** A match to review. Only a hand from a real table has `guessed`. */
type Reviewed = Pick<ReadHand, "snapshot"> & Partial<ReadHand>;

/** `domino review`. A name is a file's if there is such a file, or if no id could look like it. */
export async function reviewGame(io: Io, flags: ReviewFlags, name: string): Promise<void> {
  const { budget, samples, seed, fair, json } = flags;
  const game = await loadGame("domino", flags);
  const matches = await (namesFile(name)
    ? readFile(io, game, name, flags)
    : readLog(io, game, name));
  const dealt = matches.reduce((sum, { snapshot }) => sum + snapshot.outcome.hands, 0);
  const method = matches.some(({ guessed }) => guessed?.length)
    ? "partial"
    : fair
      ? "fair"
      : "open";
  // A match goes to the one thread once, however many hands it has.
  const arena = await openArena(io, { ...flags, workers: 1 });
  async function* judge(): AsyncGenerator<JudgedHand> {
    for (const { snapshot, guessed } of matches) {
      let job = arena.call(game, "review", [snapshot, { budget, samples, seed, fair, guessed }]);
      for (; ; job = arena.call(game, "review")) {
        const moves = await io.signals.interruptibly(job);
        if (io.closed) return;
        if (!moves) break;
        yield { players: snapshot.setup.players, moves };
      }
    }
  }
  await printReview(io, judge(), { dealt, method, json });
}

async function readLog(io: Io, game: Game, id: string): Promise<readonly Reviewed[]> {
  const record = await findInLog(io, id);
  if (record.game !== "domino") {
    throw new TartariaError("not-domino", {
      en: `${record.id} is a game of ${quote(record.game)}. "${COMMAND} logs list --game domino" shows those to review.`,
      es: `${record.id} es una partida de ${quote(record.game)}. "${COMMAND} logs list --game domino" muestra las de dominó.`,
    });
  }
  const snapshot = await aboutFile(record.id, () =>
    io.signals.breakable(() => game.replay(record.replay).game.snapshot()),
  );
  return [{ snapshot }];
}

async function readFile(
  io: Io,
  game: Game,
  path: string,
  flags: ReviewFlags,
): Promise<readonly Reviewed[]> {
  const { rules } = await loadSettings(game, flags);
  const options = { rules, players: flags.seats, extensions: game.extensions };
  return parseFile(path, 1, (content) =>
    settleHands(io, decodeText(content), options, io.interactive && path !== "-"),
  );
}
