import {
  type Character,
  FIELDS,
  generateCharacters,
  hasChoices,
  type Match,
  type SetupInput,
  start,
} from "@tartaria/combat";
import { combat, RIVALS } from "@tartaria/combat/game";
import { localDate, newSeed } from "@tartaria/core";
import type { KeptMatch } from "@tartaria/session";
import { CurrentMatch } from "@tartaria/session";
import { host } from "../shell/host.js";
import { thread } from "./thread.js";

/** Who the first player faces, under rules that let them choose. */
export type Rival = (typeof RIVALS)[number]["kind"];

/** The rival that a stored value names, or else the expert. */
export function parseRival(stored: unknown): Rival {
  return RIVALS.find(({ kind }) => kind === stored)?.kind ?? "bot";
}

/** This tab's match of the Iron Throne. */
export const current = new CurrentMatch<Match>(combat, host, (asked) =>
  thread.call((jobs) => jobs.answerBotTurn(asked)),
);

/** Opens a match. What the setup leaves out is drawn at random, or is the usual. */
export function beginMatch(
  setup: Partial<SetupInput> = {},
  rival: Rival = "bot",
): KeptMatch<Match> {
  const match = start({ ...setup, seed: setup.seed || newSeed(), date: localDate() });
  return current.begin(match, seatKinds(match, rival));
}

/** Opens another match like this one. Characters that its seed drew are drawn anew, and the player's own stay. */
export function playAgain(local: KeptMatch<Match>): void {
  const { seed, date, rules, characters } = local.snapshot.peek().setup;
  const asText = (cast: readonly Character[]): string => JSON.stringify(cast, [...FIELDS]);
  const areOwn = asText(characters) !== asText(generateCharacters(seed, rules, date));
  beginMatch(
    { rules, ...(areOwn && { characters }) },
    parseRival(local.kinds.find((kind) => kind !== "human") ?? local.kinds[1]),
  );
}

function seatKinds(match: Match, rival: Rival): string[] {
  return hasChoices(match.setup.rules) ? ["human", rival] : [];
}
