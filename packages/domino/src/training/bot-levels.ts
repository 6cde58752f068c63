import { fieldsOf, type Localized } from "@tartaria/core";
import type { BotName } from "../bots/create.js";
import type { LoggedGame } from "./logged.js";

/** What players call each bot, from the weakest to the strongest. */
export const botLevels: Readonly<Record<BotName, Localized>> = {
  random: { en: "Beginner", es: "Principiante" },
  greedy: { en: "Casual", es: "Aficionado" },
  blocker: { en: "Club player", es: "Jugador de club" },
  sampler: { en: "Strong", es: "Fuerte" },
  expert: { en: "Expert", es: "Experto" },
};

const BOTS = /* @__PURE__ */ Object.keys(botLevels) as BotName[];
const USUAL: BotName = "blocker";

/** A player's finished matches against one bot. */
export interface BotRecord {
  /** The bot. */
  readonly bot: BotName;
  /** The matches in which it was a rival. */
  readonly matches: number;
  /** Those that the player won. */
  readonly wins: number;
}

/** A finished match against some bots. */
export interface BotResult {
  /** The rivals, the weakest first. */
  readonly bots: readonly BotName[];
  readonly won: boolean;
}

/** How a seat did in a record's match, if that is over and its rivals were bots that are known. */
export function resultIn({ replay, details }: LoggedGame, seat: number): BotResult | undefined {
  const { over, winner, scores } = fieldsOf(replay?.outcome);
  const { kinds } = fieldsOf(details);
  if (over !== true || !Array.isArray(scores) || !Array.isArray(kinds)) return undefined;
  const team = seat % scores.length;
  const rivals = kinds
    .filter((_, other) => other % scores.length !== team)
    .map((kind) => (kind === "bot" ? USUAL : kind));
  const bots = BOTS.filter((bot) => rivals.includes(bot));
  return bots.length > 0 ? { bots, won: winner === team } : undefined;
}

/** The record against each bot, the weakest first. */
export function countResults(results: readonly BotResult[]): BotRecord[] {
  return BOTS.map((bot) => {
    const against = results.filter(({ bots }) => bots.includes(bot));
    return { bot, matches: against.length, wins: against.filter(({ won }) => won).length };
  });
}

/**
 * The bot to play next: the last one, or the one above it after two wins in the last three matches with it,
 * or the one below it after three losses.
 *
 * @param results - The newest first.
 */
export function suggestBot(results: readonly BotResult[]): BotName {
  const last = results[0]?.bots.at(-1) ?? USUAL;
  const recent = results.filter(({ bots }) => bots.at(-1) === last).slice(0, 3);
  const wins = recent.filter(({ won }) => won).length;
  const step = wins >= 2 ? 1 : recent.length - wins === 3 ? -1 : 0;
  return BOTS[BOTS.indexOf(last) + step] ?? last;
}
