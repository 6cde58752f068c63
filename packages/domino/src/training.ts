/**
 * Puzzles, lessons and a player's progress. Only `makePuzzle`, `posePuzzle`, `poseExercise` and `markHand`
 * think, so a page calls those in a worker.
 *
 * ```js
 * import { makePuzzle } from "@tartaria/domino/training";
 *
 * const { view, legal, best, theme } = makePuzzle({ date: "2027-01-04" });
 * ```
 *
 * @module @tartaria/domino/training
 */
export { THEMES, type Theme, themeNames } from "./coach/themes.js";
export { PUZZLE_GAME, recordAnswer } from "./training/answers.js";
export { type BotRecord, botLevels } from "./training/bot-levels.js";
export { type DailyResult, readDaily, shareResult } from "./training/daily.js";
export { type Exercise, type ExerciseSet, poseExercise } from "./training/exercise.js";
export { lessons, PUZZLES_A_LESSON, type ThemeLesson } from "./training/lessons.js";
export type { Log, LoggedGame } from "./training/logged.js";
export { makePuzzle, type PuzzleOptions } from "./training/make.js";
export { type HandMarks, markHand, type PlayedHand } from "./training/marks.js";
export { type Period, Progress } from "./training/progress.js";
export { type Puzzle, type PuzzleOption, posePuzzle } from "./training/puzzle.js";
export {
  describeAnswer,
  describeTask,
  tellHand,
  trainingWords,
} from "./training/words.js";
