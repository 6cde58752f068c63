/**
 * The definition of the Iron Throne, for whatever takes a game: a session, an arena or a table server.
 *
 * ```js
 * import { combat } from "@tartaria/combat/game";
 *
 * const match = combat.start(combat.readSettings({ rules: "tactical" }), ["Ana", "Beto"], "7");
 * ```
 *
 * @module @tartaria/combat/game
 */
import { type BotCost, type GameDefinition, TartariaError } from "@tartaria/core";
import { brief, checkOnTrial, completeGame, readFields } from "@tartaria/core/engine";
import type { BotName } from "./bots/create.js";
import { linger } from "./game/pace.js";
import { summarize } from "./game/summary.js";
import type { Match } from "./match.js";
import { howToPlay } from "./narration/how-to-play.js";
import { createNarrator } from "./narration/narrator.js";
import { replay, start } from "./play.js";
import { hasChoices, presets, type Rules } from "./rules.js";
import { parseRules } from "./rules-parser.js";
import type { SetupInput } from "./setup.js";
import type { Extensions } from "./traits.js";

/** What a match of the Iron Throne plays. Its seed draws the characters, so none has a portrait to fetch. */
export interface Settings {
  /** Whole rules. */
  readonly rules: Rules;
}

const BOT_COSTS: Readonly<Record<BotName, BotCost>> = {
  random: "instant",
  greedy: "quick",
  expert: "slow",
};

/** Whom a person can play, from the weakest bot up, and what players call each. `bot` is the expert. */
export const RIVALS = [
  { kind: "random", name: { en: "Easy", es: "Fácil" } },
  { kind: "greedy", name: { en: "Medium", es: "Medio" } },
  { kind: "bot", name: { en: "Hard", es: "Difícil" } },
  { kind: "human", name: { en: "Two players", es: "Dos personas" } },
] as const;

/** The day of a match that is given none. Only the characters' dates of birth depend on it. */
const ANY_DAY = "2000-01-01";

/** The Iron Throne. Its one setting is `rules`, by default `conquest`. The tally of a contest is an `ArenaTally`. */
export const combat: GameDefinition<Match, Settings, Extensions> = /* @__PURE__ */ completeGame<
  Match,
  Settings,
  Extensions
>((extensions) => ({
  name: "combat",
  title: { en: "The Iron Throne", es: "El Trono de Hierro" },
  readSettings: (asked) => ({
    rules: parseRules(readFields(asked, ["rules"]).rules ?? "conquest", extensions),
  }),
  checkHosted: ({ rules }) => {
    if (!hasChoices(rules)) throw nothingToChoose();
    // Health can come back, so nothing but a match's end shows how near that is.
    checkOnTrial(
      (seed) => start({ rules, seed, date: ANY_DAY }, extensions),
      () => 0,
    );
  },
  seats: () => ({ counts: [2], usual: 2 }),
  start: ({ rules }, players, seed, date = ANY_DAY) =>
    start({ rules, seed, date, players: players as [string, string] }, extensions),
  restart: (setup) => start(setup as SetupInput, extensions),
  replay: (snapshot) => replay(snapshot, extensions),
  winners: ({ outcome: { winner } }) => (winner === null ? [] : [winner]),
  botCosts: new Map(Object.entries(BOT_COSTS)),
  usualBot: "expert",
  loadBot: async (name, { shouldStop }) =>
    (await import("./bots/create.js")).createBot(name as BotName, { shouldStop, extensions }),
  loadContest: async () => {
    const { contest } = await import("./bots/arena.js");
    return ({ seed, settings, bots }, games) =>
      contest({ ...settings, seed, extensions }, bots, games);
  },
  narrator: createNarrator,
  summarize,
  brief: ({ rules }) => {
    const { conquest, tactical } = presets;
    return brief(parseRules(rules, extensions), { conquest, tactical }, howToPlay);
  },
  linger,
}));

function nothingToChoose(): TartariaError {
  return new TartariaError("invalid-settings", {
    en: "These rules leave the players nothing to choose. Use rules that do, such as conquest.",
    es: "Con estas reglas los jugadores no eligen nada. Usa unas en las que sí, como conquest.",
  });
}
