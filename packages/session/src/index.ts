/**
 * A match that goes by turns, as one screen shows it: pacing, pausing, bots, its record, and resuming.
 * It is handed a game's definition, and runs in Node and in browsers. Whatever changes is a signal,
 * with a `value` and `subscribe`.
 *
 * @module @tartaria/session
 */
export { CurrentMatch } from "./current-match.js";
export type { Host, Offer } from "./host.js";
export type { KeptMatch } from "./kept-match.js";
export { LocalMatch, type LocalMatchOptions } from "./local-match.js";
export { MatchScreen, type Remarks, type ScreenOptions } from "./match-screen.js";
export { type AskBot, type LocalScreen, type PlayOptions, playLocal } from "./play-local.js";
export { type Linger, Playback, type PlaybackOptions } from "./playback.js";
export { type RecordOptions, type Resumed, recordLocal, resumeRecord } from "./records.js";
export { type LocalSeating, peopleIn } from "./seating.js";
