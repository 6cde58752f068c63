/**
 * All that a screen needs to take a hand from a real table, and to show a review. It holds no bots:
 * the moves that it explains come from their `review`.
 *
 * @module @tartaria/domino/study
 */
export { type Cost, costName, mistakesIn, reviewWords, sumCosts } from "./study/costs.js";
export { type Choice, type Lesson, type LessonOptions, studyMove } from "./study/lesson.js";
export {
  type HandQuestion,
  type HandReading,
  type MarkedWord,
  readHandText,
} from "./study/reading.js";
export { type Tap, type TapOptions, tapsFor } from "./study/taps.js";
