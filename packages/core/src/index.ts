/**
 * What every Tartaria engine has in common: seeded random streams, coded errors in two languages,
 * the definition of a game, the driver that runs a match between players, and the replay envelope.
 *
 * @module @tartaria/core
 */

export { botNameFault } from "./bots.js";
export { type Briefing, type BriefingSection, sectionsOf } from "./briefing.js";
export { because, type Cause, expected } from "./causes.js";
export { type ContestScore, type ContestTally, scoreContest } from "./contest-tally.js";
export { fieldsOf, isObject } from "./data.js";
export { localDate, newSeed } from "./defaults.js";
export { defineGame } from "./define/define-game.js";
export type { DefinedEvent, DefinedMatch, DefinedOutcome, DefinedSetup } from "./define/match.js";
export { plainWords } from "./define/plain-words.js";
export type { GameRules, SettingChoices, SettingsOf, Text, Words } from "./define/rules.js";
export type {
  BotCost,
  BotEffort,
  ContestOptions,
  Encoder,
  GameDefinition,
  GameWords,
  NarratorOf,
  Plugin,
} from "./definition.js";
export { type DriverOptions, runMatch } from "./driver.js";
export { type Pairing, type Rating, rateBots } from "./elo.js";
export { type DetectedEncoding, decodeText, detectEncoding } from "./encodings.js";
export {
  atLine,
  attempt,
  describeProblem,
  isTartariaError,
  mapProblems,
  type Problem,
  problemsOf,
  TartariaError,
} from "./errors.js";
export { parseJson } from "./files.js";
export type {
  Advance,
  Game,
  Overrides,
  Passage,
  Played,
  TaggedLine,
} from "./game.js";
export { inBoth, LANGUAGES, type Language, type Localized, pickLanguage } from "./language.js";
export { nameKey } from "./names.js";
export {
  type ActionOf,
  type BotOf,
  type EventOf,
  type Move,
  ONLOOKER,
  type Onlooker,
  type Player,
  type SeatEventOf,
  type SeatedMatch,
  type Turn,
  type TurnGame,
} from "./player.js";
export { addPlugin } from "./plugin.js";
export { printable, printableLines, quote } from "./quote.js";
export { gameSeed, Random, type Seed } from "./random.js";
export { parseReplay, type Replay, type Resignation } from "./replay.js";
export { type GameRange, mergeTallies, type Rate, rateOf } from "./runs.js";
export { eventsInReplay, eventsOnScreen } from "./screens.js";
export { nameSeats } from "./seat-names.js";
export { type SequentialTest, sequentialTest } from "./sprt.js";
export { describeSystemError } from "./system-errors.js";
export { findName, readWholeNumber } from "./typed.js";
export { listOf, plural } from "./words.js";
