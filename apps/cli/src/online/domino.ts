import {
  createNarrator,
  type Match,
  parseRules,
  parseSetup,
  presets,
  replay,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import type { Settings as DominoSettings } from "@tartaria/domino/game";
import { domino } from "@tartaria/domino/game";
import { recordMatch } from "@tartaria/log-store";
import { narrateWithRemarks } from "@tartaria/online";
import { DominoScreen } from "../domino/screen.js";
import { loadRules } from "../program/rules-option.js";
import type { OnlineGame, TablePlan } from "./online-game.js";

/** Dominoes at an online table. */
export const GAME: OnlineGame<Match> = {
  async readFlags({ hands, target, ...flags }): Promise<TablePlan> {
    const rules = await loadRules(flags.rules, { presets, parseRules });
    const seats = parseSetup({ seed: 0, rules }).players.length;
    return { settings: { rules, hands, target }, seats, bots: BOTS };
  },
  async openScreen(io, options, settings, seat): Promise<DominoScreen> {
    const rules = parseRules((settings as DominoSettings).rules);
    return new DominoScreen(io, options, {
      seats: seat === null ? [] : [seat],
      rules,
      hints: false,
    });
  },
  brief: domino.brief,
  narrate: (ended, remarks, language) =>
    narrateWithRemarks(replay(ended).events, createNarrator(language), remarks, language),
  record: (ended, text, language) => recordMatch(domino, ended, text, language),
};
