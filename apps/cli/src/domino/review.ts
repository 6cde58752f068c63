import { decodeText, quote, TartariaError } from "@tartaria/core";
import { parseRules, presets, type ReadHand, replay } from "@tartaria/domino";
import type { ReviewOptions } from "@tartaria/domino/bots";
import { settleHands } from "@tartaria/terminal/domino/real-hand";
import { type JudgedHand, printReview } from "@tartaria/terminal/domino/review";
import { aboutFile, namesFile, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";
import { type Thread, withThread } from "../bots/thread.js";
import { findInLog } from "../logs/read.js";
import { loadRules } from "../program/rules-option.js";

interface ReviewFlags extends Pick<ReviewOptions, "fair" | "budget" | "samples" | "seed"> {
  readonly rules?: string;
  readonly seats?: number;
  readonly json?: boolean;
}

/** A match to review. Only a hand from a real table has `guessed`. */
type Reviewed = Pick<ReadHand, "snapshot"> & Partial<ReadHand>;

/** `domino review`. A name is a file's if there is such a file, or if no id could look like it. */
export async function reviewGame(io: Io, flags: ReviewFlags, name: string): Promise<void> {
  const { budget, samples, seed, fair, json } = flags;
  const matches = await (namesFile(name) ? readFile(io, name, flags) : readLog(io, name));
  const dealt = matches.reduce((sum, { snapshot }) => sum + snapshot.outcome.hands, 0);
  const method = matches.some(({ guessed }) => guessed?.length)
    ? "partial"
    : fair
      ? "fair"
      : "open";
  // A match goes to the thread once, however many hands it has.
  async function* judge(thread: Thread): AsyncGenerator<JudgedHand> {
    for (const { snapshot, guessed } of matches) {
      let job = thread.call("domino review", [snapshot, { budget, samples, seed, fair, guessed }]);
      for (; ; job = thread.call("domino review")) {
        const { result: moves } = await io.signals.interruptibly(job);
        if (io.closed) return;
        if (!moves) break;
        yield { players: snapshot.setup.players, moves };
      }
    }
  }
  await withThread((thread) => printReview(io, judge(thread), { dealt, method, json }));
}

async function readLog(io: Io, id: string): Promise<readonly Reviewed[]> {
  const record = await findInLog(io, id);
  if (record.game !== "domino") {
    throw new TartariaError("not-domino", {
      en: `${record.id} is a game of ${quote(record.game)}. "tartaria logs list --game domino" shows those to review.`,
      es: `${record.id} es una partida de ${quote(record.game)}. "tartaria logs list --game domino" muestra las de dominó.`,
    });
  }
  const snapshot = await aboutFile(record.id, () =>
    io.signals.breakable(() => replay(record.replay, PLUGGED.domino.extensions).game.snapshot()),
  );
  return [{ snapshot }];
}

async function readFile(io: Io, path: string, flags: ReviewFlags): Promise<readonly Reviewed[]> {
  const { extensions } = PLUGGED.domino;
  const rules = await loadRules(flags.rules, { presets, parseRules }, extensions);
  const options = { rules, players: flags.seats, extensions };
  return parseFile(path, 1, (content) =>
    settleHands(io, decodeText(content), options, io.interactive && path !== "-"),
  );
}
