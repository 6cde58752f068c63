/**
 * What every Tartaria engine has in common: seeded random streams, coded errors in two languages,
 * the shape of a game, and the replay envelope.
 *
 * @module @tartaria/core
 */
export { describeProblem, isTartariaError, type Problem, TartariaError } from "./errors.js";
export { decodeText, parseJson } from "./files.js";
export type { Advance, Game, Overrides, Passage, Played } from "./game.js";
export { LANGUAGES, type Language, type Localized, pickLanguage } from "./language.js";
export { printable, printableLines, quote } from "./quote.js";
export { gameSeed, Random, type Seed } from "./random.js";
export { parseReplay, type Replay } from "./replay.js";
export { type GameRange, mergeTallies, type Rate, rateOf } from "./runs.js";
export { describeSystemError } from "./system-errors.js";
