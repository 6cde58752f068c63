// Each answer to a puzzle is a record in the log. So it is kept, exported and merged as a game is.
import { fieldsOf, type Language } from "@tartaria/core";
import { THEMES, type Theme, themeNames } from "../coach/themes.js";
import type { Exercise } from "./exercise.js";
import type { LoggedGame } from "./logged.js";
import type { Puzzle } from "./puzzle.js";
import { describeAnswer, describeTask, tellHand, trainingWords } from "./words.js";

/** The `game` of the log's records of answers. */
export const PUZZLE_GAME = "puzzle";

/** What the log has of an answer. */
export interface Answer extends Record<"set" | "key", string> {
  readonly theme: Theme | null;
  /** The place of the option that was chosen. */
  readonly choice: number;
  readonly solved: boolean;
}

/**
 * An answer to a puzzle, for the log's `createRecord`.
 *
 * @param choice - Its place in the puzzle's `legal`.
 */
export function recordAnswer(
  { set, key }: Exercise,
  puzzle: Puzzle,
  choice: number,
  language: Language,
): { game: string; summary: string; text: string; details: object } {
  const { theme } = puzzle;
  const { solved, title, text } = describeAnswer(puzzle, choice, language);
  const about = set === "daily" ? key : theme && themeNames[theme][language];
  const result = solved ? { en: "solved", es: "resuelto" } : { en: "missed", es: "fallado" };
  const name = [trainingWords[set][language], about].filter(Boolean).join(", ");
  return {
    game: PUZZLE_GAME,
    summary: `${name}: ${result[language]}`,
    text: `${tellHand(puzzle, language)}\n${describeTask(puzzle, language)}\n${title} ${text}\n`,
    details: { set, key, theme, choice, solved } satisfies Answer,
  };
}

/** The answer that a record holds, if it is one. */
export function answerIn({
  game,
  details,
}: Pick<LoggedGame, "game" | "details">): Answer | undefined {
  const { set, key, theme, choice, solved } = fieldsOf(details);
  if (game !== PUZZLE_GAME || typeof set !== "string" || typeof key !== "string") return undefined;
  const known = THEMES.find((one) => one === theme) ?? null;
  return {
    set,
    key,
    theme: known,
    choice: typeof choice === "number" ? choice : -1,
    solved: solved === true,
  };
}
