import { newSeed } from "@tartaria/core";
import { type Match, type SetupInput, start } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import type { KeptMatch } from "@tartaria/session";
import { CurrentMatch } from "@tartaria/session";
import { host } from "../shell/host.js";
import { thread } from "./thread.js";

/** This tab's match of dominoes. */
export const current = new CurrentMatch<Match>(domino, host, (asked) =>
  thread.call((jobs) => jobs.answerBotTurn(asked)),
);

/** Opens a match: by default a person and three bots, in pairs. Throws as `start` does. */
export function beginMatch(
  setup: Partial<SetupInput> = {},
  kinds: readonly string[] = ["human", ...Array(3).fill(domino.usualBot)],
): KeptMatch<Match> {
  const players = setup.players ?? domino.nameSeats(kinds.map(() => undefined));
  return current.begin(start({ ...setup, players, seed: setup.seed || newSeed() }), kinds);
}
