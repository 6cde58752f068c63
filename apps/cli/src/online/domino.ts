import { recordMatch } from "@tartaria/app-kit/domino";
import type { DominoSettings } from "@tartaria/app-kit/hosting";
import { briefDomino, narrateWithRemarks } from "@tartaria/app-kit/online";
import {
  createNarrator,
  type Match,
  parseRules,
  parseSetup,
  presets,
  replay,
  restore,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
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
  brief: briefDomino,
  narrate: (ended, remarks, language) =>
    narrateWithRemarks(replay(ended).events, createNarrator(language), remarks, language),
  record: (ended, text, language) => recordMatch(restore(ended), text, language),
};
