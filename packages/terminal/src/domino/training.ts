// Puzzles, lessons and progress at a terminal.

import { type Localized, localDate } from "@tartaria/core";
import { type Extensions, tileName } from "@tartaria/domino";
import {
  botLevels,
  describeAnswer,
  describeTask,
  lessons,
  type Progress,
  type Puzzle,
  type Theme,
  tellHand,
  themeNames,
  trainingWords,
} from "@tartaria/domino/training";
import { figure, printLines, withBar } from "../charts.js";
import { COMMAND } from "../command-line.js";
import type { Io } from "../io.js";
import { sideBySide, wrap } from "../layout.js";
import { askPerson } from "./person.js";
import { paintTiles } from "./tiles.js";

/** Shows the hand so far, asks for the move and says how it went. Resolves to its place in `legal`, or rejects with `left`. */
export async function askPuzzle(
  io: Io,
  puzzle: Puzzle,
  title: string,
  extensions?: Extensions,
): Promise<number> {
  const { view, legal, level } = puzzle;
  const { bold, green, red } = io.colors;
  await printLines(io, [
    "",
    bold(`${title} · ${io.say({ en: "level", es: "nivel" })} ${level}`),
    ...paragraph(io, tellHand(puzzle, io.language)),
    "",
    ...paragraph(io, describeTask(puzzle, io.language)),
  ]);
  const show = (lines: readonly string[]): Promise<void> => printLines(io, lines);
  const aids = { known: true, extensions };
  const turn = { seat: view.seat, view, legal: [...legal] };
  const choice = legal.indexOf(await askPerson(io, turn, io.width, show, aids));
  const answer = describeAnswer(puzzle, choice, io.language);
  await printLines(io, [
    "",
    (answer.solved ? green : red)(answer.title),
    ...paragraph(io, answer.text),
  ]);
  return choice;
}

/** Prints a lesson's words. */
export function printLesson(io: Io, theme: Theme): Promise<void> {
  const paragraphs = lessons[theme].flatMap((words) => [
    "",
    ...paragraph(io, io.say(words)),
    ...(words.tiles ? paragraph(io, `  ${words.tiles.map(tileName).join("")}`) : []),
  ]);
  return printLines(io, [io.colors.bold(io.say(themeNames[theme])), ...paragraphs]);
}

/** Prints a player's progress, with the commands that follow from it. */
export function printProgress(io: Io, progress: Progress, streak: number): Promise<void> {
  const { periods, bots, weakest, nextBot, retries } = progress;
  const { bold, dim } = io.colors;
  const highest = Math.max(1, ...periods.map(({ perDecision }) => perDecision));
  const bars = periods.map(({ time, hands, perDecision }) => {
    const count = `${io.say({ en: "hands", es: "manos" })}: ${hands}`.padEnd(9);
    const words = `  ${localDate(new Date(time))}  ${count} ${figure(io, perDecision, 1).padStart(5)} `;
    return withBar(io, words, perDecision / highest);
  });
  const records = sideBySide(
    [
      bots.map(({ bot }) => `  ${io.say(botLevels[bot])} (${bot})`),
      bots.map(({ wins, matches }) => (matches > 0 ? `${wins}/${matches}` : "–")),
    ],
    2,
  );
  const advice = (words: Localized, value: string, command: string): string[] => [
    `${bold(io.say(words))}: ${value}`,
    dim(`  ${COMMAND} domino ${command}`),
  ];
  return printLines(io, [
    bold(io.say(trainingWords.perDecision)),
    ...(bars.length > 0 ? bars : paragraph(io, io.say(trainingWords.noHands))),
    "",
    bold(io.say(trainingWords.bots)),
    ...records,
    "",
    ...advice(
      trainingWords.nextBot,
      io.say(botLevels[nextBot]),
      `play --players human${`,${nextBot}`.repeat(3)}`,
    ),
    ...(weakest
      ? advice(trainingWords.weakest, io.say(themeNames[weakest]), `puzzle --theme ${weakest}`)
      : []),
    ...(retries > 0 ? advice(trainingWords.retry, String(retries), "puzzle --retry") : []),
    ...advice(trainingWords.streak, String(streak), "puzzle"),
  ]);
}

function paragraph(io: Io, text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines
    .flatMap((line) => wrap(line.trim(), io.width - 2))
    .map((line) => `  ${paintTiles(io, line)}`);
}
