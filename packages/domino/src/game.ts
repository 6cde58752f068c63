/**
 * The definition of dominoes, for whatever takes a game: a session, an arena or a table server.
 *
 * ```js
 * import { domino } from "@tartaria/domino/game";
 *
 * const match = domino.start(domino.readSettings({ rules: "block" }), ["Ana", "Beto"], "7");
 * ```
 *
 * @module @tartaria/domino/game
 */

import type { BotCost, GameDefinition } from "@tartaria/core";
import { completeGame, readFields } from "@tartaria/core/engine";
import type { BotName } from "./bots/create.js";
import { briefOn } from "./game/brief.js";
import { checkHosted } from "./game/limits.js";
import { linger } from "./game/pace.js";
import type { Settings } from "./game/settings.js";
import { summarize } from "./game/summary.js";
import type { Match } from "./match/match.js";
import { replay, restart } from "./match/play.js";
import { parseSetup, usualCount } from "./match/setup.js";
import { createNarrator } from "./narration/narrator.js";
import type { Extensions } from "./rules/choices.js";
import { playerCounts } from "./rules/rules.js";
import type { TableEvent } from "./seats/events.js";

export type { Settings };

/** The definition of dominoes, which can also pace the events of a transcript. */
export interface DominoDefinition extends GameDefinition<Match, Settings, Extensions> {
  linger(event: TableEvent): number;
}

const BOT_COSTS: Readonly<Record<BotName, BotCost>> = {
  random: "instant",
  greedy: "instant",
  blocker: "instant",
  sampler: "slow",
  expert: "slow",
};

/**
 * Dominoes. Its settings are any of `rules`, `hands` and `target`, as a setup takes them. A contest is
 * of whole matches, or of single hands with `hands: 1`, and its tally is an `ArenaTally`.
 */
export const domino: DominoDefinition = /* @__PURE__ */ completeGame<Match, Settings, Extensions>(
  (extensions) => ({
    name: "domino",
    title: { en: "Dominoes", es: "Dominó" },
    readSettings: (asked) => {
      const given = readFields(asked, ["rules", "hands", "target"]);
      const { rules } = parseSetup({ ...given, seed: 0 }, extensions);
      const { hands = null, target = null } = given as Partial<Settings>;
      return { rules, hands, target };
    },
    checkHosted: (settings, seats) => checkHosted(settings, seats, extensions),
    seats: ({ rules }) => ({ counts: playerCounts(rules), usual: usualCount(rules) }),
    // Settings that an earlier release accepted must go on working at their table.
    start: (settings, players, seed) => restart({ ...settings, players, seed }, extensions),
    restart: (setup) => restart(setup, extensions),
    replay: (snapshot) => replay(snapshot, extensions),
    winners: ({ teams, outcome }) => teams[outcome.winner ?? -1] ?? [],
    sides: ({ teams }) => teams,
    immutableViews: true,
    botCosts: new Map(Object.entries(BOT_COSTS)),
    // A fair match for a newcomer.
    usualBot: "blocker",
    loadBot: async (name, effort) =>
      (await import("./bots/create.js")).createBot(name as BotName, { ...effort, extensions }),
    loadEncoder: async () => (await import("./env/encoder.js")).createEncoder(extensions),
    loadContest: async () => {
      const { contest } = await import("./bots/arena.js");
      return ({ seed, settings, seats, bots }, games) =>
        contest({ ...settings, seed, players: seats }, bots, extensions, games);
    },
    narrator: createNarrator,
    summarize,
    brief: (settings) => briefOn(settings, extensions),
    linger,
    asksToAdvance: true,
  }),
);
