import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { localDate } from "@tartaria/core";
import type { Snapshot } from "@tartaria/domino";
import type { DominoDefinition as Game } from "@tartaria/domino/game";
import {
  type Exercise,
  Progress,
  PUZZLES_A_LESSON,
  readDaily,
  recordAnswer,
  shareResult,
  type Theme,
  trainingWords,
} from "@tartaria/domino/training";
import { createRecord } from "@tartaria/log-store";
import { makeLink, parseLink } from "@tartaria/log-store/links";
import { defaultLogPath } from "@tartaria/log-store/node";
import { choose } from "@tartaria/terminal/choose";
import { askPuzzle, printLesson, printProgress } from "@tartaria/terminal/domino/training";
import type { Io } from "@tartaria/terminal/io";
import { Progress as ProgressBar } from "@tartaria/terminal/progress";
import { openArena } from "../bots/arena.js";
import { loadGame, type PluginFlags } from "../games.js";
import { type JsonOption, readLog } from "../logs/read.js";
import { save } from "../logs/save.js";
import { loadSettings } from "../program/rules-option.js";

interface PuzzleFlags extends PluginFlags, JsonOption {
  readonly date?: string;
  readonly seed?: string;
  readonly rules?: string;
  readonly theme?: Theme;
  readonly lesson?: Theme;
  readonly retry?: boolean;
  readonly link?: string;
  readonly log?: boolean;
}

const ANOTHER = [
  { label: { en: "Another", es: "Otro" }, value: true },
  { key: "q", label: { en: "Stop", es: "Terminar" }, value: false },
];

/** `domino puzzle`. */
export async function askPuzzles(io: Io, flags: PuzzleFlags): Promise<void> {
  const game = await loadGame("domino", flags);
  const arena = await openArena(io, { ...flags, workers: 1 });
  let progress: Progress | undefined;
  const { lesson, retry, theme, date, seed, json } = flags;
  if (lesson || retry || (theme && date === undefined && seed === undefined)) {
    progress = await readProgress(io, game, flags, retry);
  }
  if (lesson && !json) await printLesson(io, lesson);
  const { rules } = await loadSettings(game, flags);
  for (;;) {
    const exercise = progress ? nextOf(progress, game, flags) : singleOf(flags);
    if (!exercise) return io.note(trainingWords.noMistakes);
    const job = arena.call(game, "puzzle", { ...exercise, wanted: { ...exercise.wanted, rules } });
    const puzzle = await io.signals.interruptibly(job);
    const { view, legal, best, level, reason, position } = puzzle;
    if (json) {
      return io.printJson({
        view,
        legal,
        best,
        theme: puzzle.theme,
        level,
        reason,
        link: makeLink(position),
      });
    }
    const choice = await askPuzzle(
      io,
      puzzle,
      io.say(trainingWords[exercise.set]),
      game.extensions,
    );
    const record = createRecord(recordAnswer(exercise, puzzle, choice, io.language));
    if (flags.log !== false) await save(io, async () => record);
    progress?.note(record);
    if (exercise.set === "daily") await tellDaily(io, exercise.key);
    if (!progress || (lesson && progress.answeredIn(lesson) % PUZZLES_A_LESSON === 0)) return;
    if (!(await choose(io, "", ANOTHER))) return;
  }
}

/** `domino progress`. */
export async function showProgress(io: Io, flags: PluginFlags & JsonOption): Promise<void> {
  const progress = await readProgress(io, await loadGame("domino", flags), flags, true);
  const { streak } = await readDaily(readLog(io, "newest"), localDate());
  if (!flags.json) return printProgress(io, progress, streak);
  const { periods, bots, nextBot, weakest = null, retries } = progress;
  return io.printJson({ periods, bots, nextBot, weakest, retries, streak });
}

// Only today's own puzzle counts towards the streak.
function singleOf({ link, seed, theme, rules, date = localDate() }: PuzzleFlags): Exercise {
  if (link !== undefined) {
    return { set: "single", key: "", position: parseLink(link.replace(/^.*\//, "")) as Snapshot };
  }
  if (seed !== undefined) return { set: "single", key: "", wanted: { seed, theme } };
  const isDaily = date === localDate() && !theme && rules === undefined;
  return { set: isDaily ? "daily" : "single", key: date, wanted: { date, theme } };
}

function nextOf(progress: Progress, game: Game, flags: PuzzleFlags): Exercise | undefined {
  if (flags.retry) return progress.nextRetry(game.extensions);
  return flags.lesson ? progress.nextInLesson(flags.lesson) : progress.nextInPractice(flags.theme);
}

async function tellDaily(io: Io, date: string): Promise<void> {
  const result = await readDaily(readLog(io, "newest"), date);
  if (result.answer) await io.print(`\n${shareResult(date, result, io.language)}\n`);
}

// The file of marks only saves time, so it does not matter if it cannot be read or written.
async function readProgress(
  io: Io,
  game: Game,
  flags: PluginFlags,
  judges = false,
): Promise<Progress> {
  const path = join(dirname(defaultLogPath()), "domino-marks.json");
  const kept: unknown = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  const progress = await Progress.read(readLog(io, "newest"), kept);
  if (!judges || progress.waiting === 0) return progress;
  const arena = await openArena(io, { ...flags, workers: 1 });
  const bar = new ProgressBar(io, progress.waiting);
  try {
    const mark: Parameters<Progress["judgeNext"]>[0] = (hand) =>
      io.signals.interruptibly(arena.call(game, "mark", hand));
    while (await progress.judgeNext(mark)) bar.advance(1);
  } finally {
    bar.finish();
    await writeFile(path, JSON.stringify(progress.kept)).catch(() => {});
  }
  return progress;
}
