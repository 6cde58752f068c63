/**
 * What Tartaria's own packages share: checking input, overriding presets and running replays. It is
 * no part of the public API, and may change in any release; they depend on one exact version of it.
 *
 * @module @tartaria/core/engine
 */

export { ANY, oneOf, wholeNumber } from "./allowed.js";
export { checkBotName } from "./bots.js";
export { brief } from "./briefing.js";
export { unknownField } from "./causes.js";
export { completeGame, type GameParts, readFields } from "./complete-game.js";
export { type Contest, checkRivals, playContest } from "./contest.js";
export { at, deepFreeze, greater } from "./data.js";
export { ErrorKind, INVALID_RULES, INVALID_SETUP } from "./error-kind.js";
export { causeOf, problemAt, refuseNewerFormat } from "./errors.js";
export { earlyEnd } from "./files.js";
export { isShallow, placeInText } from "./nesting.js";
export { badExtension, badOption, checkLanguage, checkOptions } from "./options.js";
export { checkBots, playMatch, playMatchAsync } from "./play.js";
export { makeRulesSchema, resolveRules } from "./presets.js";
export { parseSeed, streamsBySeat } from "./random.js";
export { outcomeDifferences, runReplay } from "./replay.js";
export { countIn, parseGameRange } from "./runs.js";
export {
  type Playing,
  playSeries,
  playSeriesAsync,
  type Seating,
  type Series,
} from "./series.js";
export { checkShape, whole } from "./shape.js";
export { anyValue, type FieldCheck, isSupported, only, type Support } from "./support.js";
export { checkOnTrial, LONGEST_STRETCH } from "./trial.js";
