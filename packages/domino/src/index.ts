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
export {
  type RecordedHand,
  type RecordedMove,
  type RefereeOptions,
  referee,
  type Verdict,
} from "./analysis/referee.js";
export {
  type SimulationOptions,
  type Summary,
  simulate,
  summarize,
  type Tally,
} from "./analysis/simulate.js";
export { countStandings, type Standing, type Standings } from "./analysis/standings.js";
export type {
  Action,
  Deal,
  Discard,
  Keep,
  LegalAction,
  LegalPlay,
  PlayTile,
} from "./match/actions.js";
export type * from "./match/events.js";
export type { Match, Outcome, Snapshot } from "./match/match.js";
export {
  type AsyncBot,
  type Bot,
  type PlayOptions,
  play,
  playAsync,
  replay,
  restart,
  restore,
  seatStreams,
  start,
} from "./match/play.js";
export { parseSetup, type Setup, type SetupInput } from "./match/setup.js";
export type { Swap } from "./match/swap.js";
export { actionName } from "./narration/action-name.js";
export { bonusName } from "./narration/bonus-name.js";
export { howToPlay } from "./narration/how-to-play.js";
export {
  createNarrator,
  type LineTag,
  type Listener,
  narrate,
  teamName,
} from "./narration/narrator.js";
export { latestNews, type News } from "./narration/news.js";
export {
  type AmbiguousMove,
  type ReadHand,
  type ReadOptions,
  readHands,
} from "./notation/read-hands.js";
export type * from "./rules/choices.js";
export { parseRules } from "./rules/parser.js";
export { presetFamilies, presetSummaries, rulesName } from "./rules/preset-names.js";
export { presets } from "./rules/presets.js";
export type {
  BonusRules,
  CentreRules,
  DoubleRules,
  EndRules,
  ExchangeRules,
  FitRules,
  Opening,
  PresetName,
  RedealRules,
  Rules,
  RulesInput,
  RulesOverride,
  ScoreRules,
  SeatRules,
  SetRules,
  SpecialOpening,
  TableRules,
  Trigger,
} from "./rules/rules.js";
export { playerCounts } from "./rules/rules.js";
export { hasBranches, tileAsLaid, trailTo } from "./seats/branches.js";
export type * from "./seats/events.js";
export type { ExchangeSeen, Seen } from "./seats/history.js";
export { type KnownFacts, knownFacts } from "./seats/known.js";
export { type Preview, previewPlays } from "./seats/preview.js";
export { redact } from "./seats/redact.js";
export { type ScoreRow, scoreRows } from "./seats/score-rows.js";
export { foldEvents, type TableState } from "./seats/table-state.js";
export type { HandView, View } from "./seats/view.js";
export { type Position, type Solution, type SolveOptions, solve } from "./solver/solve.js";
export { type Face, facesOpenTo, sumOfEnds } from "./tiles/faces.js";
export { isDouble, pips, sameTile, type Tile, tileName } from "./tiles/tile.js";
