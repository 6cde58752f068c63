import { createNarrator, type Match, parseRules, presets, replay } from "@tartaria/combat";
import { botsFor } from "@tartaria/combat/bots";
import { combat } from "@tartaria/combat/game";
import { TartariaError } from "@tartaria/core";
import { recordMatch } from "@tartaria/log-store";
import { narrateWithRemarks } from "@tartaria/online";
import { openScreen } from "../combat/screen.js";
import { loadRules } from "../program/rules-option.js";
import type { OnlineGame, TablePlan } from "./online-game.js";

/** The Iron Throne at an online table. */
export const GAME: OnlineGame<Match> = {
  async readFlags({ rules: name = "conquest", hands, target }): Promise<TablePlan> {
    if (hands !== undefined || target !== undefined) {
      throw new TartariaError("bad-usage", {
        en: "--hands and --target are for dominoes.",
        es: "--hands y --target son para el dominó.",
      });
    }
    const rules = await loadRules(name, { presets, parseRules });
    return { settings: { rules }, seats: 2, bots: [...botsFor(rules), "bot"] };
  },
  openScreen: (io, options) => openScreen(io, options),
  debrief: async (io, ended, seat) =>
    (await import("../combat/slips.js")).tellSlips(io, ended, [seat]),
  brief: combat.brief,
  narrate: (ended, remarks, language) =>
    narrateWithRemarks(replay(ended).events, createNarrator(language), remarks, language),
  record: (ended, text, language) => recordMatch(combat, ended, text, language),
};
