import { newSeed } from "@tartaria/core";
import { type Match, narrate, replay, type SetupInput, start } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { recordMatch } from "@tartaria/log-store";
import { CurrentMatch } from "../playback/current-match.js";
import type { LocalMatch } from "../playback/local-match.js";
import { language } from "../shell/language.js";
import { thread } from "./thread.js";
import { KINDS } from "./words.js";

/** This tab's match of dominoes. */
export const current = new CurrentMatch<Match>({
  name: "domino",
  kinds: KINDS,
  usualKinds: ({ setup }, people) => usualKinds(setup.players.length, people),
  start,
  replay,
  linger: domino.linger,
  asksToAdvance: true,
  askBot: (asked) => thread.call((jobs) => jobs.answerBotTurn(asked)),
  record: (match, events) =>
    recordMatch(domino, match.snapshot(), narrate(events, language.value), language.value),
});

/** Opens a match: by default a person and three bots, in pairs. Throws as `start` does. */
export function beginMatch(
  setup: Partial<SetupInput> = {},
  kinds: readonly string[] = usualKinds(4),
): LocalMatch<Match> {
  const players = setup.players ?? domino.nameSeats(kinds.map(() => undefined));
  return current.begin(start({ ...setup, players, seed: setup.seed || newSeed() }), kinds);
}

function usualKinds(seats: number, people: readonly number[] = [0]): string[] {
  return Array.from({ length: seats }, (_, seat) =>
    people.includes(seat) ? "human" : domino.usualBot,
  );
}
