/**
 * Parts for writing an engine: checking input, overriding presets and running replays. A program
 * that only uses the engines needs nothing from here.
 *
 * @module @tartaria/core/engine
 */
export { at, deepFreeze, greater, isObject } from "./data.js";
export { expected, problemAt } from "./errors.js";
export { makeRulesSchema, resolveRules } from "./presets.js";
export { parseSeed, streamsBySeat } from "./random.js";
export { runReplay } from "./replay.js";
export { countIn, parseGameRange } from "./runs.js";
export { checkShape } from "./shape.js";
