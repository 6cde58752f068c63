/**
 * The Iron Throne: a card duel for two players, decided by a seed.
 *
 * ```js
 * import { narrate, play } from "@tartaria/combat";
 *
 * const { events } = play({ seed: 7, date: "2026-12-25" });
 * console.log(narrate(events, "en"));
 * ```
 *
 * @module @tartaria/combat
 */
export type {
  Action,
  DraftCard,
  ExchangeAction,
  PickCard,
  SpendRoll,
  TakeBlow,
  UseAbility,
} from "./actions.js";
export { cardName } from "./card-name.js";
export {
  ABILITIES,
  type Ability,
  type Card,
  type Character,
  FIELDS,
  type Field,
  PORTRAITS,
  type Portrait,
  STATS,
  type Stat,
} from "./character.js";
export { type Attacker, type Defender, damage } from "./damage.js";
export type { DateOrder } from "./dates.js";
export type { Chances } from "./duel-odds.js";
export type * from "./events.js";
export { describeField, type FieldOptions, parseField } from "./fields.js";
export { generateCharacters } from "./generator.js";
export type { Match, Outcome, Snapshot } from "./match.js";
export {
  describeAction,
  describeEffect,
  type TurnPrompt,
  turnPrompt,
} from "./narration/choices.js";
export { howToPlay } from "./narration/how-to-play.js";
export {
  type CardList,
  createNarrator,
  type LineTag,
  narrate,
  type Passage,
} from "./narration/narrator.js";
export { type Duel, odds } from "./odds.js";
export {
  type AsyncBot,
  type Bot,
  type PlayOptions,
  play,
  playAsync,
  replay,
  restore,
  seatStreams,
  start,
} from "./play.js";
export { type Preview, preview } from "./preview.js";
export {
  redact,
  type SeatCardPicked,
  type SeatEvent,
  type SeatMatchStarted,
  type SeatRollsDealt,
} from "./redact.js";
export { makeRoster } from "./roster/make-roster.js";
export {
  type NamedCharacters,
  type OnlineNamesOptions,
  withOnlineNames,
} from "./roster/online-names.js";
export { parseRoster, type Roster, type RosterOptions } from "./roster/parse-roster.js";
export {
  characterCount,
  hasChoices,
  type PresetName,
  presets,
  type Race,
  type Range,
  type Rules,
  type RulesInput,
  type RulesOverride,
} from "./rules.js";
export { parseRules } from "./rules-parser.js";
export { parseSetup, type Setup, type SetupInput } from "./setup.js";
export { type SimulationOptions, simulate, simulateAsync } from "./simulate.js";
export { foldEvents, type TableState } from "./table-state.js";
export { type RaceTally, type Summary, summarize, type Tally } from "./tally.js";
export type { Blow, Duellist, Effect, Extensions, Trait } from "./traits.js";
export type { Fight, Hand, Threat, View } from "./view.js";
export { abilityName, describeAbility, fieldName, raceName } from "./vocabulary.js";
