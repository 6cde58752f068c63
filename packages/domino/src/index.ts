/**
 * Dominoes in general: one engine for tiles of any number of heads, under rules that are data.
 *
 * ```js
 * import { narrate, play } from "@tartaria/domino";
 *
 * const { events } = play({ seed: 7, rules: "all-fives", players: ["Ana", "Beto"] });
 * console.log(narrate(events, "en"));
 * ```
 *
 * @module @tartaria/domino
 */
export type { Passage } from "@tartaria/core";
export type { Action, Deal, Discard, Keep, LegalAction, LegalPlay, PlayTile } from "./actions.js";
export type * from "./choices.js";
export type * from "./events.js";
export type { Match, Outcome, Preview, Snapshot } from "./match.js";
export { createNarrator, narrate, teamName } from "./narration/narrator.js";
export { type Bot, type PlayOptions, play, replay, restore, seatStreams, start } from "./play.js";
export { type PresetName, presetSummaries, presets } from "./presets.js";
export {
  type RecordedHand,
  type RecordedMove,
  type RefereeOptions,
  referee,
  type Verdict,
} from "./referee.js";
export type {
  EndRules,
  ExchangeRules,
  FitRules,
  Opening,
  RedealRules,
  Rules,
  RulesInput,
  RulesOverride,
  ScoreRules,
  SeatRules,
  SetRules,
  TableRules,
  Trigger,
} from "./rules.js";
export { parseRules } from "./rules-parser.js";
export { parseSetup, type Setup, type SetupInput } from "./setup.js";
export {
  type SimulationOptions,
  type Summary,
  simulate,
  summarize,
  type Tally,
} from "./simulate.js";
export { type Position, type Solution, type SolveOptions, solve } from "./solver/solve.js";
export type { Swap } from "./swap.js";
export { type Face, sumOfEnds } from "./table.js";
export { isDouble, pips, type Tile, tileName } from "./tile.js";
export type { ExchangeSeen, HandView, Seen, View } from "./view.js";
