/**
 * The apps' shared part of the Iron Throne.
 *
 * @module @tartaria/app-kit/combat
 */
export { answerBotTurn, type BotKind, botName, RIVALS } from "./combat/bots.js";
export {
  describeSlip,
  effectOf,
  labelOf,
  lessonOf,
  nameOf,
  questionOf,
  type Topic,
  topicOf,
} from "./combat/choices.js";
export { type NamedCharacters, RANDOM_USER_URL, withOnlineNames } from "./combat/online-names.js";
export { linger } from "./combat/pace.js";
export { recordMatch } from "./combat/record.js";
